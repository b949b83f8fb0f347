"""What subscriptions make of the live feed: a preview, a stream of entries, and a snapshot in parts."""
