"""Files in; typed and frozen charts, leagues and rankings out."""
