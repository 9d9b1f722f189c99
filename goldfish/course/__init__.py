"""What a chapter is made of: citations, questions, exercises, and the markup that shows them."""
