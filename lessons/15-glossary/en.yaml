appendix: true
title: Glossary
question: Each term in three languages, and the places where the four texts use one word for different things.
