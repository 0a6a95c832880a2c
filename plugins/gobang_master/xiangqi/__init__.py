"""The Xiangqi engine. `ai` and `opening` are plain Python; the rest loads when the AI prepares."""
