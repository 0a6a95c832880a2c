"""The game's music and sounds, synthesised from nothing. `tools/compose_audio.py` writes them out."""
