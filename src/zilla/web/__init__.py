"""The browser front: a server for the page and the API."""
