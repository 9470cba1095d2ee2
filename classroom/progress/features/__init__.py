"""Reports by spelling feature: who needs which lesson, and whether it helped."""
