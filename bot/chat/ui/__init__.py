"""What all messages are made with: replies, controls, limits, phrases and uploads."""
