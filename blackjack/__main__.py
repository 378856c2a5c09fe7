import sys

from blackjack.terminal.command import main

sys.exit(main())
