# The bots' promises, measured. docs/bots.md gives the figures.

BOT_TICK_LIMIT := 1000000
BOT_BUDGETS := bot-budget-demo bot-budget-perfect bot-budget-rivals bot-budget-champions

.PHONY: bot-budget $(BOT_BUDGETS) bot-record bot-duels

bot-budget: $(BOT_BUDGETS) ## count the bots' instructions in their most expensive tick
bot-budget-demo: ## the same for the attract mode alone
bot-budget-perfect: ## for the perfect bot
bot-budget-rivals: ## for the rivals
bot-budget-champions: ## for the champion

# Callgrind counts only inside this function, and writes a total for each tick.
bot-budget-perfect bot-budget-rivals bot-budget-champions: COUNTED := bot_think
bot-budget-demo: COUNTED := arcade_tick

$(BOT_BUDGETS): bot-budget-%: $(BUILD)/tests/tools/bot_budget
	rm -f $(BUILD)/$@.out
	valgrind --quiet --tool=callgrind --toggle-collect=$(COUNTED) --dump-after=end_tick \
		--combine-dumps=yes --callgrind-out-file=$(BUILD)/$@.out $< $*
	awk '/^totals:/ && $$2 > 0 { ticks++; sum += $$2; if ($$2 > worst) worst = $$2 } \
		END { printf "$*: %d ticks, %.0f instructions, at most %d in one\n", ticks, sum, worst; \
			exit !(ticks > 0 && worst <= $(BOT_TICK_LIMIT)) }' $(BUILD)/$@.out

DUEL_GAMES ?= 20
bot-duels: $(PROGRAM) $(BUILD)/tests/tools/sparring ## play Champion against each sparring program
	for style in greedy lookahead tron deep; do printf '%s: ' $$style; \
		$< autoplay --json --games $(DUEL_GAMES) --seed 7001 --against "$(word 2,$^) $$style" || exit; \
	done

# Never tune on these seeds.
bot-record: $(PROGRAM) ## let Perfect fill 30x30 a thousand times
	$< autoplay --size 30x30 --games 1000 --seed 3518165031
