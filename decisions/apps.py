from django.apps import AppConfig


class DecisionsConfig(AppConfig):
    name = "decisions"

    def ready(self) -> None:
        from branchwise.accounts.actions import deactivated, role_changed
        from branchwise.accounts.notifications import faults_changed
        from branchwise.accounts.profiles import address_changed
        from branchwise.catalogue.actions import changed, renamed
        from decisions import changes
        from decisions.approval import links
        from decisions.approval.proposals import reach
        from decisions.options.catalogue_actions import follow_renaming, follow_topic
        from decisions.repositories.outgoing import wakeups
        from decisions.review.rounds import follow_role
        from decisions.review.visits import follow_own_edit
        from decisions.web.live.publisher import publish_change

        changes.phase_requested.connect(reach)
        changes.editing.connect(follow_own_edit)
        changes.committed.connect(publish_change)
        deactivated.connect(links.end_those_of)
        role_changed.connect(follow_role)
        address_changed.connect(links.end_those_mailed_to)
        faults_changed.connect(changes.announce_mail_faults)
        renamed.connect(follow_renaming)
        changed.connect(follow_topic)
        wakeups.connect()
