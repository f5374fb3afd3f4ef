"""Words, numbers, dates and tags, as people write them."""
