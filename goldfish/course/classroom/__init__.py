"""What a teacher needs: lesson plans, and the progress that a class hands in."""
