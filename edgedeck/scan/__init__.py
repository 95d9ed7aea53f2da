"""Photos in; masks, pictures and a report out."""
