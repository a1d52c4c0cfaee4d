"""Each question, laid out as labelled buttons and lists."""
