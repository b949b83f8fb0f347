"""One way in (`write`), one way out (`view`), and the live feed between them."""
