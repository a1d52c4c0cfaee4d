"""The real process, a stand-in for Discord on loopback, and the people who play there."""
