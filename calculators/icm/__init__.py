"""What stacks are worth."""
