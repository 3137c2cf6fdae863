"""Scenes to SVG, PNG or text. Where the places of a board lie is for its own folder to say."""
