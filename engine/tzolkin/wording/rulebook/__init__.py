"""The rules, told topic by topic as they apply to the reader."""
