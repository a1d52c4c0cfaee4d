"""Matching what people type to a game's steps and topics, in any language."""
