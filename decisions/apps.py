from django.apps import AppConfig


class DecisionsConfig(AppConfig):
    name = "decisions"

    def ready(self) -> None:
        from decisions.search.progress import SEARCH
        from decisions.search.workflow import SearchWorkflow
        from decisions.suggestions.workflow import SUGGESTING, SuggestingWorkflow
        from runs import workflows

        workflows.register(SEARCH, SearchWorkflow())
        workflows.register(SUGGESTING, SuggestingWorkflow())
