"""What runs inside a step. It speaks KFP's executor protocol itself, so the step's image needs no kfp."""
