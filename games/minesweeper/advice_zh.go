package minesweeper

// adviceZh translates hints, odds and reviews.
var adviceZh = map[string]string{
	"found no %dx%d board with %d mines that needs no guess; try fewer mines or an ordinary board": "没能生成 %dx%d、%d 颗雷的无猜雷区；请减少雷数，或改玩普通雷区",
	"the position is impossible: no layout fits its numbers and a mine count of %d":                "这个局面不可能出现：没有一种布雷能同时符合这些数字和 %d 颗雷",

	"row %d, column %d": "第 %d 行第 %d 列",
	"%d at %v":          "%[2]v的 %[1]d",
	"%d%%":              "%d%%",
	"an estimated %d%%": "约 %d%%（估算）",

	"The round is over.": "本局已经结束。",
	"The first click is always safe, and %v is a good place for it.":                                                "第一下必定安全，从%v开始就不错。",
	"The position is too large to work out, and no safe cell turned up. Try %v: its chance of a mine is %v.":        "局面太大，无法算清，也没找到安全的格子。试试%v：有雷的概率是 %v。",
	"No cell is certainly safe. The best guess is %v: its chance of a mine is %v.":                                  "没有必定安全的格子。最好猜%v：有雷的概率是 %v。",
	"No cell is certainly safe. The best guess is %v: its chance of a mine is %v. Safer cells would help you less.": "没有必定安全的格子。最好猜%v：有雷的概率是 %v。更安全的格子对后续帮助较小。",
	"The flag at %v is wrong: no layout of all the mines has one there.":                                            "%v的旗插错了：算上总雷数，那里不可能有雷。",
	"The flag at %v is wrong: the marked numbers leave no room for a mine there.":                                   "%v的旗插错了：按标出的数字，那里不可能有雷。",
	"%v The %v shows that %v is a mine.":                                                                            "%v由%v 可知%v是雷。",
	"%v Other numbers give its unflagged mines away.":                                                               "%v它旁边没插旗的雷可由别的数字看出。",
	"No mine touches an empty cell, so %v is safe.":                                                                 "空白格周围没有雷，所以%v是安全的。",
	"The %v already touches its mine, so %v is safe.":                                                               "%v 旁边已经有一颗雷，所以%v是安全的。",
	"The %v already touches all its mines, so %v is safe.":                                                          "%v 旁边的雷已经够数，所以%v是安全的。",
	"The %v forces enough mines beside the %v to complete it, so %v is safe.":                                       "%v 必须放在共用格里的雷，已经让%v 够数，所以%v是安全的。",
	"The %v can get only %d more from the cells it shares with the %v, so %v is a mine.":                            "%[1]v 与%[3]v 共用的格子里最多再有 %[2]d 颗雷，所以%[4]v是雷。",
	"A mine at %v would leave no way to satisfy all %d marked numbers, so it is safe.":                              "如果%v是雷，标出的 %d 个数字就无法同时满足，所以它是安全的。",
	"Count the mines: every one is accounted for, so %v is safe.":                                                   "数一数雷：所有的雷都已找到，所以%v是安全的。",
	"Count the mines: the marked numbers need all that are left (%d), so %v is safe.":                               "数一数雷：剩下的 %d 颗雷都得在标出的数字旁边，所以%v是安全的。",
	"Count the mines: with %d left to find, a mine at %v would make the total come out wrong, so it is safe.":       "数一数雷：还剩 %d 颗，如果%v是雷，总数就对不上，所以它是安全的。",

	"The first click is always safe.":                                              "第一下必定安全。",
	"Each cell's exact chance of a mine, in percent.":                              "每格有雷的精确概率（百分比）。",
	"Estimated chances of a mine, in percent: the position is too large to count.": "每格有雷的估算概率（百分比）：局面太大，无法精确计算。",
	"%v Cells with no figure: %d%%.":                                               "%v未标数字的格子：%d%%。",
	"certainly safe":                                                               "必定安全",
	"certain mine":                                                                 "必定是雷",
	"percent chance of a mine":                                                     "有雷的百分比",

	"A needless risk: %v, and %v was safe.":                                                      "不必要的冒险：%v，而%v是安全的。",
	"A needless risk: %v. The best guess was %v, at %v.":                                         "不必要的冒险：%v。最好猜%v，概率是 %v。",
	"A guess was forced, but %v. The best guess was %v, at %v.":                                  "只能猜，但%v。最好猜%v，概率是 %v。",
	"A forced guess: %v, and no cell was certainly safe.":                                        "只能猜：%v，当时没有必定安全的格子。",
	"A forced guess: the flag at %v had %v odds of being right, and no cell was certainly safe.": "只能猜：%v的旗插对的概率是 %v，当时没有必定安全的格子。",
	"A needless risk: the chord trusted the flag at %v, where no mine could be.":                 "不必要的冒险：双击依据的是%v的旗，而那里不可能有雷。",
	"A needless risk: the chord trusted the flag at %v, which had %v odds of being right.":       "不必要的冒险：双击依据的是%v的旗，而它插对的概率只有 %v。",

	"this was certain to hit a mine": "这一步必定踩雷",
	"the chance of a mine was %v":    "踩雷的概率是 %v",
}
