//! Draws a table of counts from known topics.
