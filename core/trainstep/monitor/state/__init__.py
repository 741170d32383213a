"""What is known of one attempt, whatever the order in which it was observed, and how long trouble may last."""
