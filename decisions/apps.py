from django.apps import AppConfig


class DecisionsConfig(AppConfig):
    name = "decisions"

    def ready(self) -> None:
        from accounts import deactivating
        from accounts.profiles import addresses
        from catalogue.actions import renamed
        from decisions.approval import links
        from decisions.gates import facts
        from decisions.grounding.actions import follow_renaming
        from decisions.models import Checkpoint, DecisionType
        from decisions.prose.workflow import DRAFTING, DraftingWorkflow
        from decisions.questions.workflow import ANSWERING, AnsweringWorkflow
        from decisions.search.progress import SEARCH
        from decisions.search.workflow import SearchWorkflow
        from decisions.suggestions.workflow import SUGGESTING, SuggestingWorkflow
        from heuristics.vocabulary import known
        from runs import workflows

        workflows.register(SEARCH, SearchWorkflow())
        workflows.register(SUGGESTING, SuggestingWorkflow())
        workflows.register(ANSWERING, AnsweringWorkflow())
        workflows.register(DRAFTING, DraftingWorkflow())
        deactivating.ENDINGS.append(links.end_those_of)
        addresses.ENDINGS.append(links.end_those_mailed_to)
        renamed.connect(follow_renaming)
        known.facts = facts.catalogue()
        known.phases = {each.value: each.label for each in Checkpoint}
        known.decision_types = {each.value: each.label for each in DecisionType}
