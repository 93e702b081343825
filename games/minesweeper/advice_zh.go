package minesweeper

// adviceZh translates hints, odds and reviews.
var adviceZh = map[string]string{}
