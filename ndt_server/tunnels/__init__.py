"""`ndt serve --share`: another program gives this server an HTTPS address on the internet."""
