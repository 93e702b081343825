package spider

import "github.com/arcade/arcade/games/internal/cards"

func chinese() map[string]string {
	return cards.Chinese(map[string]string{
		"Spider":                            "蜘蛛纸牌",
		"Build eight runs from king to ace": "排出八组从 K 到 A 的牌",
		rules: "把同一花色的牌从 K 到 A 排成一组。排好的一组会离开牌桌，排完八组即获胜。\n" +
			"牌可以放在任何大一点的牌上，也可以放进空列。只有同花色且连续的牌才能一起移动。\n" +
			"牌堆可以给每列发一张牌，共五次，但有空列时不能发牌。\n" +
			"起始 500 分。每走一步扣 1 分，每排好一组得 100 分。\n" +
			"输入走法时写出两列，如 3 7。移到空列时，3 7 2 表示只移动两张。",
		"easy": "简单", "medium": "中等", "hard": "困难", "draw": "发牌",

		"Suits":                             "花色数",
		"How many suits the 104 cards have": "104 张牌里有几种花色",

		"a card goes on one that is one higher":                        "牌只能放在大一点的牌上",
		"a run goes home by itself, once it is whole from king to ace": "从 K 到 A 排好的一组会自动收起",
		"the stock is used up":                                         "牌堆已用完",
	})
}
