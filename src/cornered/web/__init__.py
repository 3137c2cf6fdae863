"""The web page and its JSON API. `app.create_app` makes the server."""
