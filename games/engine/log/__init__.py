"""The log: typed events, who may read them, and paging through them."""
