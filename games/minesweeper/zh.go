package minesweeper

import (
	"maps"
	"sync"
)

var translations = sync.OnceValue(func() map[string]map[string]string {
	zh := gameZh()
	maps.Copy(zh, filesZh())
	maps.Copy(zh, adviceZh)
	return map[string]map[string]string{"zh": zh}
})

func gameZh() map[string]string {
	return map[string]string{
		"Minesweeper": "扫雷",
		"Clear the field without setting off a mine": "避开地雷，扫清雷区",
		rulesText: "翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。\n" +
			"在你认为有雷的格子上插旗。插了旗的格子不能翻开，再插一次即可拔旗。不插旗也能获胜。\n" +
			"数字周围的旗数与它相等时，双击它（或再翻一次）就能翻开周围其余的格子。如果旗插错了，就会踩雷。\n" +
			"三个级别获胜分别得 47、180、432 分。3BV 是不插旗扫完全盘所需的最少点击数，效率是 3BV 除以你的点击数。",

		"beginner":     "初级",
		"intermediate": "中级",
		"expert":       "高级",

		"Rows":                                  "行数",
		"height of the board":                   "雷区的高度",
		"Columns":                               "列数",
		"width of the board":                    "雷区的宽度",
		"rows and columns":                      "行数和列数",
		"Mines":                                 "雷数",
		"mines":                                 "雷数",
		"number of mines, fewer than the cells": "地雷的数量，须少于格子数",
		"First click":                           "第一下",
		"opening clears an area, safe is never a mine, any may be one": "opening 必定开空，safe 必定不是雷，any 可能踩雷",
		firstOpening:  "必定开空",
		firstSafe:     "必定安全",
		firstAny:      "可能踩雷",
		firstMade:     "已经开局",
		firstGiven:    "来自文件",
		"No guessing": "无猜",
		"deal a board that reasoning alone can clear": "生成只靠推理就能扫完的雷区",
		"Question marks": "问号标记",
		"flagging a flag turns it into a question mark": "对旗子再标记一次会变成问号",

		"open":  "翻开",
		"flag":  "插旗",
		"chord": "双击",

		"covered":       "未翻开",
		"empty":         "空白",
		"question mark": "问号",
		"flagged":       "已插旗",
		"wrong flag":    "插错的旗",
		"mine":          "地雷",
		"exploded mine": "踩中的雷",
		"M":             "雷",
		".":             "地",
		"3BV":           "3BV",
		"3BV/s":         "3BV/s",
		"Efficiency":    "效率",

		"That cell has a flag. Flag it again to lift the flag.":        "这一格插着旗。再插一次即可拔旗。",
		"That cell is already open.":                                   "这一格已经翻开了。",
		"Only an open number can be chorded.":                          "只能双击已翻开的数字。",
		"To chord, the flags around a number must match it: %d of %d.": "周围的旗数与数字相等才能双击：现有 %d 面，需要 %d 面。",

		"too many mines: a %dx%d board takes at most %d, not %d": "雷太多了：%dx%d 的雷区最多放 %d 颗，放不下 %d 颗",
		"the round is over":                               "本局已经结束",
		"the mines are not laid yet":                      "还没有布雷",
		"the deal does not put %d mines on a %dx%d board": "布雷数据不是 %[2]dx%[3]d 雷区上的 %[1]d 颗雷",
		"the player makes the first click, not the deal":  "第一下应由玩家点击，而不是写在布雷数据里",
		"the deal puts a mine under the first click":      "布雷数据在第一下的位置放了雷",

		"pressed": "按下",
	}
}

func filesZh() map[string]string {
	return map[string]string{
		"a Minesweeper board":    "扫雷局面",
		"a Minesweeper position": "进行中的扫雷残局",
		"a Minesweeper replay":   "扫雷录像",
		"The file names no first click, so yours may hit a mine.":                                                        "文件没有指定第一下，所以第一下可能踩雷。",
		"A blank line parts this board from one as wide. If they are one board, delete that line.":                       "这个局面和另一个同宽的局面之间只隔着空行。如果它们是同一个局面，请删去空行。",
		"The empty cells that end each row were left out. If they belong to the board, write 0 in them.":                 "每行末尾的空单元格没有算入雷区。如果它们属于雷区，请填上 0。",
		"a position does not say where its mines are, so it cannot be played; arcade analyze minesweeper gives its odds": "残局文件没有记录雷的位置，无法游玩；可用 arcade analyze minesweeper 查看概率",
		"the clicks do not lead to the result that the replay states; it is damaged, or was played by other rules":       "按录像中的点击得不到它记录的结果：文件已损坏，或者使用了别的规则",

		"%dx%d, %d mines": "%dx%d，%d 颗雷",
		"%dx%d, 1 mine":   "%dx%d，1 颗雷",
		"This board is not of the size that the line above it states.": "这个雷区的大小与它上一行写的不符。",
		"line %d looks like part of a puzzle, but was not used: %.24q": "第 %d 行像是谜题的一部分，但没有被用到：%.24q",
		"%v Also, %v":              "%v另外，%v",
		"%v (and %d more like it)": "%v（类似的还有 %d 处）",

		"line %d: %v":   "第 %d 行：%v",
		"offset %d: %v": "偏移 %d：%v",
		"offset 0: this is none of MBF, AVF, EVF and RMV":                                     "偏移 0：这不是 MBF、AVF、EVF 或 RMV 文件",
		"offset 0: Minesweeper Clone's MVF replays cannot be read; convert this one to RAWVF": "偏移 0：不支持 Minesweeper Clone 的 MVF 录像，请先转换为 RAWVF",
		"FreeSweeper's variant of AVF cannot be read; save the game as RAWVF":                 "不支持 FreeSweeper 的 AVF 变体，请另存为 RAWVF",
		"%s version %d cannot be read":                                                        "不支持 %s 第 %d 版",
		"the data ends too soon; the file may be cut short":                                   "数据提前结束，文件可能不完整",
		"%d is not the code of an event":                                                      "%d 不是有效的事件代码",
		"the size of a cell must be at least 1 pixel":                                         "格子的边长至少为 1 像素",
		"the replay has more than %d presses and releases":                                    "录像中的按键事件超过 %d 个",
		"the board has %d rows and %d columns, but each must be from 1 to %d":                 "雷区有 %d 行 %d 列，但行数和列数都须在 1 到 %d 之间",
		"%d mines leave no safe cell on a %dx%d board":                                        "%[2]dx%[3]d 的雷区放 %[1]d 颗雷就没有安全格了",
		"the mine at row %d, column %d is off the board":                                      "第 %d 行第 %d 列的雷在雷区之外",
		"the mine at row %d, column %d is listed twice":                                       "第 %d 行第 %d 列的雷重复出现",
		"there is more data after the last of the %d mines":                                   "%d 颗雷之后还有多余的数据",
		"the board holds %d mines, but the header says %d":                                    "雷区里有 %d 颗雷，文件头却写着 %d 颗",

		"there is no Minesweeper board, position or game ID in the file": "文件中没有扫雷局面、残局或游戏 ID",
		"%s must be a whole number, not %q":                              "%s 必须是整数，而不是 %q",
		"the header is not followed by a Board: line":                    "文件头之后缺少 Board: 行",
		"a second game begins here; a RAWVF file holds one":              "这里开始了第二局，但一个 RAWVF 文件只能有一局",
		"expected an event such as 1.25 lc (40 8), not %q":               "应为 1.25 lc (40 8) 这样的事件，而不是 %q",
		"cell %d is %q, which is none of %s":                             "第 %d 格是 %q，只能是 %s 之一",
		"cell %d is empty; write 0 in every safe cell":                   "第 %d 格是空的；请在每个安全格里写上 0",
		"the row has %d cells, but the board has %d columns":             "这一行有 %d 格，但雷区有 %d 列",
		"the board is larger than the limit of %d rows and columns":      "雷区超过了 %d 行、列的上限",
		"gave up after %d lines of text with no puzzle":                  "连续 %d 行文字中都没有局面，已停止读取",
		"the board ends after %d of its %d rows":                         "雷区应有 %[2]d 行，却只有 %[1]d 行",
		"the board has more than the %d rows that its header states":     "雷区超过了文件头所写的 %d 行",
		"cell %d shows %d, but the mines around it number %d":            "第 %d 格写着 %d，但它周围有 %d 颗雷",

		"expected a game ID such as 5x5:3,4,u8c04080, not %q":                                                 "应为 5x5:3,4,u8c04080 这样的游戏 ID，而不是 %q",
		"a random seed works only in the program that made it; copy the game ID from Game > Specific instead": "随机种子只在生成它的程序里有效，请改从 Game > Specific 复制游戏 ID",
		"this game ID was copied before the first click, so it has no mines yet":                              "这个游戏 ID 是在第一下之前复制的，还没有布雷",
		"the first click, %d,%d, is off the board":                                                            "第一下 %d,%d 在雷区之外",
		"the first click, %d,%d, is on a mine":                                                                "第一下 %d,%d 踩在雷上",
		"the game ID has %q where hexadecimal digits belong":                                                  "游戏 ID 中应为十六进制数字的地方出现了 %q",
		"the game ID has %d hexadecimal digits, but its size calls for %d":                                    "游戏 ID 有 %d 位十六进制数字，按尺寸应有 %d 位",
	}
}
