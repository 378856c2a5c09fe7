"""The release. The wheel takes its version from here."""

VERSION = "1.2.0"
