appendix: true
title: Which memory for which agent
question: The course on one page. Find your case, try the first thing, and measure it.
