"""The release. The wheel takes its version from here."""

VERSION = "1.3.0"
