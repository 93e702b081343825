package klondike

import "github.com/arcade/arcade/games/internal/cards"

func chinese() map[string]string {
	return cards.Chinese(map[string]string{
		"Klondike":              "纸牌接龙",
		"The classic solitaire": "经典的单人纸牌",
		rules: "把每种花色从 A 到 K 全部收起。\n" +
			"牌列按红黑交替、从大到小排列，这样的一串牌可以一起移动。空列只能放 K。收好的牌可以取回。\n" +
			"从牌堆翻牌到翻牌堆，最上面的一张可以使用。牌堆可以反复翻，次数不限。\n" +
			"从翻牌堆移到牌列得 5 分，翻开一张牌得 5 分，收起一张牌得 10 分，取回一张扣 15 分。\n" +
			"输入走法时写出两个牌位，如 3 7 或 w h：1 到 7 是牌列，w 是翻牌堆，h 是收牌区。",
		"easy": "简单", "classic": "经典", "draw": "翻牌",

		"Cards a draw":                     "每次翻牌张数",
		"How many cards a draw turns over": "每次从牌堆翻开几张牌",
		"Winnable":                         "保证有解",
		"Deal only games that can be won":  "只发能赢的牌局",
		"Send safe cards home":             "自动收牌",
		"A card that no other could need goes home by itself": "其他牌用不上的牌会自动收起",

		"only a king goes in an empty column":                           "空列只能放 K",
		"a card goes on one that is one higher and of the other colour": "牌只能放在大一点且颜色不同的牌上",
		"the stock is used up":                                          "牌堆已用完",
	})
}
