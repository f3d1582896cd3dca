"""The whole search in a real browser, against a real worker."""

import json

from playwright.sync_api import expect

from tests.support.model_server import Says

SUGGESTED = {"criteria": [], "must_haves": [{"line": 2, "statement": "EU only"}]}
BOTH = "Kafka with Kinesis"


def test_a_driver_steers_a_tree_carries_it_on_as_a_graph_and_looks_back(team, server, person):
    server.scores = {"Kafka": 7, "Kinesis": 6, "JetStream": 4, BOTH: 8, f"{BOTH}+": 9}
    server.scores |= {"The essence": 5}
    server.synergies = {"Kafka with JetStream": 20, "Kinesis with JetStream": 20}
    team.use_model(server)
    ada = person("Ada").sign_up(team.link)
    ada.follow("New decision")
    ada.fill({"Question": "Which broker?"})
    ada.press("Start")
    ada.page.wait_for_url("**/document/")
    ada.visit(ada.page.url.replace("document/", "compare/rows/"))

    # A must-have comes from an uploaded file.
    server.script.append(Says(json.dumps(SUGGESTED)))
    ada.open("Paste or upload requirements")
    ada.upload("Or a text file", "needs.md", b"# Needs\nData stays in the EU.")
    ada.press("Suggest criteria and must-haves")
    ada.sees("needs.md, line 2: Data stays in the EU.")
    ada.press("Accept")
    ada.sees("no suggestion is waiting")

    # A tree, step by step and then steered.
    ada.tab("Tree")
    ada.open("Advanced")
    ada.sees("About 7 calls")
    ada.open("Every parameter")
    ada.page.get_by_label("Go step by step").check()
    ada.press("Start exploring")
    ada.sees("Next: Scoring “Kafka”")
    ada.press("One step")
    ada.sees("Next: Scoring “Kinesis”")
    ada.open("Steer")
    ada.fill({"A note for the model": "Prefer managed."}, inside="#steer")
    ada.press("Steer the model")
    ada.sees("Steered: “Prefer managed.”")
    ada.press("Resume")
    ada.sees("Exploring finished")

    # Two options are combined by a button, and then the tree goes on as a graph.
    ada.select("Kafka")
    ada.node("Kinesis").click(modifiers=["Shift"])
    ada.press("Combine")
    expect(ada.node(BOTH)).to_contain_text("80")
    ada.open("Advanced")
    ada.page.get_by_label("Combines, critiques and verifies").check()
    ada.press("Start exploring")
    expect(ada.node("Verified")).to_contain_text("90")
    ada.sees("Refining reached the score")

    # Its summary, one step of it, and its replay.
    ada.follow("Summary and steps")
    expect(ada.page.locator(".figures")).to_contain_text("Gain in points20")
    ada.open(f"Refining “{BOTH}”")
    ada.sees("Improve the option so that it answers the critique.")
    ada.follow("Replay it")
    expect(ada.page.locator("#replayed-tree")).not_to_contain_text("The essence")
    ada.page.get_by_label("Step").press("End")
    expect(ada.page.locator(".tree")).to_contain_text("The essence")

    # Out as YAML, and in again.
    ada.tab("Document")
    ada.open("More")
    exported = ada.download("Tree YAML")
    ada.follow("Decisions")
    ada.follow("Import a tree")
    ada.upload("JSON or YAML file", "tree.yaml", exported)
    ada.press("Import")
    ada.sees("its totals agree with ours")
    expect(ada.node("Verified")).to_contain_text("Leading")
