"""One change to the felt's colour reaches the whole page."""

# The elements that have more green than red or blue in a background or a border.
GREEN = """() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const isGreen = (colour) => {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return green > red + 2 && green > blue + 2;
  };
  const colours = (style) =>
    `${style.backgroundColor} ${style.backgroundImage} ${style.borderTopColor}`
      .match(/(rgba?|color)\\(.*?\\)/g);
  return [...document.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && colours(getComputedStyle(node)).some(isGreen))
    .map((node) => node.id || node.localName);
}"""
SET_FELT = "(colour) => document.documentElement.style.setProperty('--felt', colour)"


def test_nothing_stays_green_on_a_blue_table(game):
    game.paste("#cards=9-7-K-9").press("Hint", "Menu", "Strategy chart")
    game.page.evaluate(SET_FELT, "#11604e")
    assert {"html", "main", "dialog"} <= set(game.page.evaluate(GREEN))
    game.page.evaluate(SET_FELT, "#1d4e89")
    assert game.page.evaluate(GREEN) == []
