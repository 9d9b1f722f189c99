"""Memory that outlives a call: the conversation log in `session`, lasting facts in `store`."""
