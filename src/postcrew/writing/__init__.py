"""What the agents do: describe a photo, pick one, compose a caption and revise it."""
