# ruff: noqa: RUF001
"""Hands as speakers of each language type them. Each is read rightly, or refused by name."""

import pytest

from blackjack import CASINO, CLASSIC, Card, CardError
from blackjack.notation.position import read_position
from tests.unit.test_catalogues import speak

# The cards that are read, and then the texts for them. With no dealer named, the up card is 2.
READ = {
    "en": {
        "8 3 vs 6": "8 3, dealer 6|8 and 3, the dealer has a 6|8 3 (dealer's 6)|8 3 dealer: 6"
        "|I have 8 3, dealer shows 6|dealer 6, I have 8 and 3|Dealer 6 vs 8 3|8 3 vs a dealer 6"
        "|player: 8 3 dealer: 6|8+3 v. 6?|my 8 3 against the dealer’s 6|8 3 vs dealer showing 6",
        "10 6 vs 10": "16 points vs 10|total 16, dealer 10|hard 16 v ten|16 total against a ten",
        "A 7 vs A": "a 7 vs a|A7vA|soft 18, dealer has an ace|dealer a, me A 7",
    },
    "es": {
        "8 3 vs 6": "8 y 3, el crupier 6|tengo un 8 y un 3 y el crupier tiene un 6"
        "|8 y 3 contra el 6 del crupier|el crupier muestra 6 y yo tengo 8 y 3|8 3 frente a un 6"
        "|8 3, la banca 6|¿8 y 3 contra 6?|8 3, dealer 6|8 3 frente al 6|8 y 3, crupier con 6",
        "10 6 vs 10": "16 puntos contra 10|16 duro contra un 10|tengo 16 y el crupier 10",
        "A 7 vs 2": "as de espadas y 7|un as y un 7|18 blando|As de picas, 7 de corazones",
    },
    "pt-BR": {
        "8 3 vs 6": "8 e 3, dealer 6|tenho 8 e 3 e o dealer tem 6|8 3 contra o 6 do dealer"
        "|o crupiê mostra 6, eu tenho 8 e 3|8 e 3 x 6|8 3, banca 6|8 3 contra a banca com 6",
        "10 6 vs 10": "16 x 10|16x10|16 X 10|16 pontos contra 10",
        "Q 5 vs A": "a dama e o 5 contra um ás|dama de copas e 5 x as",
    },
    "ru": {
        "8 3 vs 6": "8 3, дилер 6|у меня 8 и 3, а у дилера 6|у дилера 6, у меня 8 и 3"
        "|у дилера 6, а у меня 8 3|8 3 против 6 у дилера|8 3 против дилера 6|8+3, крупье: 6",
        "10 6 vs 10": "16 очков против 10|у меня 16, у дилера десятка|жесткие 16 против десятки",
        "A 7 vs 2": "Т 7|т7|туз и 7|А 7|мягкие 18|туз пик, 7 червей",
        "J Q vs K": "В Д против К|валет и дама против короля",
    },
    "zh-Hans": {
        "8 3 vs 6": "8 3 庄家6|8和3，庄家明牌是6|我8 3庄6|庄家6，我有8和3|8、3对6|8加3 明牌6"
        "|我的牌是8和3，庄家的明牌是6点|闲8 3 庄6|庄家：6 玩家：8 3",
        "10 6 vs 10": "16点，庄家10点|16对庄10|硬16点对10|我16点庄家10"
        "|庄家10点对16点|共16点对庄家10",
        "A 7 vs 2": "红心A 方片7|红心A方片7|黑桃 A 和 7|软18|软18点",
    },
    "ar": {
        "8 3 vs 6": "8 و3، الموزع 6|٨ و٣ ضد ٦|معي 8 و3 والموزع معه 6|الموزع 6 وأنا 8 و3"
        "|8 و 3 مقابل 6 للموزع|عندي 8 3، الديلر 6|8 3 ضد الموزّع 6",
        "10 6 vs 10": "16 نقطة ضد 10|المجموع 16 أمام 10|16 صلب مقابل 10",
        "A 7 vs K": "آس و7 ضد الملك|اس و 7 ضد شايب|18 ناعم ضد ملك",
    },
}
# A text, and the word that its refusal must name.
REFUSED = {
    "en": {
        "8 3 6 dealer": "dealer",
        "dealer 6, 8 3": "dealer",
        "10 dealer, me 12": "dealer",
        "10 vs my 12": "my",
        "8 3 and a dealer 6": "a dealer",
        "I have a 9, dealer 6": "a 9",
        "12 points, 5": "points",
        "16 vs 11 points": "points",
        "16 vs soft 7": "soft",
        "soft 18 hard": "soft",
        "16 vs": "vs",
        "8 vs 3 vs 6": "vs",
        "8 x 2": "x",
        "8 or 3": "or",
        "valet 7": "valet",
        "pair of 8s vs 6": "pair",
        "soft 18 agianst 9": "agianst",
    },
    "es": {
        "8 y 3 y 6 del crupier": "crupier",
        "10 del crupier contra 12": "crupier",
        "10 el crupier, yo 12": "crupier",
        "8 con 3": "con",
        "10 y un": "un",
        "12 puntos y 5": "puntos",
        "8 3 suave": "suave",
        "dos 8 contra 6": "dos",
        "8 o 3": "o",
        "8 3, el crupier no tiene 6": "no",
    },
    "pt-BR": {
        "um e 7": "um",
        "10 e um contra 6": "um",
        "8 3, a banca 6": "a banca",
        "8 e 3, a dealer 6": "a dealer",
        "A dama e 5": "A dama",
        "8 3 e 6 do dealer": "dealer",
        "par de 8": "par",
    },
    "ru": {
        "10 у дилера, у меня 12": "у дилера",
        "8 3, 6 у дилера": "у дилера",
        "8 А у дилера 6": "А у дилера",
        "8 3, а у него 6": "у",
        "2 туза": "туза",
        "12 очков и 5": "очков",
        "8 на 6": "на",
    },
    "zh-Hans": {
        "对8 庄家6": "庄家",
        "一对8": "一对8",
        "两个8": "两个8",
        "8 3 6庄家": "庄家",
        "12点 5": "点",
        "16对庄家11点": "点",
        "十六对十": "十六对十",
        "8 3 庄家暗牌6": "庄家暗牌6",
    },
    "ar": {
        "8 و3 و6 للموزع": "للموزع",
        "واحد و7": "واحد",
        "8 أو 3": "أو",
        "10 للموزع وأنا 12": "للموزع",
        "12 نقطة و5": "نقطة",
    },
}


def use_language(code):
    if code != "en":
        speak(code)


@pytest.mark.parametrize("code", READ)
def test_hands_that_are_read(code):
    use_language(code)
    for expected, texts in READ[code].items():
        for typed in texts.split("|"):
            view = read_position(CASINO, typed, "2")
            assert f"{view.player} vs {view.dealer}" == expected, typed


@pytest.mark.parametrize(
    ("code", "typed"), [(code, typed) for code in REFUSED for typed in REFUSED[code]]
)
def test_a_hand_that_could_be_misread_is_refused_with_the_word_named(code, typed):
    use_language(code)
    with pytest.raises(CardError) as caught:
        read_position(CASINO, typed, "2")
    assert repr(REFUSED[code][typed]) in str(caught.value)


@pytest.mark.parametrize(("code", "typed"), [("zh-Hans", "红心A 7"), ("es", "as de corazones y 7")])
def test_a_suit_goes_with_its_own_card(code, typed):
    speak(code)
    assert read_position(CLASSIC, typed, "2").player.cards == (Card(1, "H"), Card(7, "C"))
