from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from decisions.prose import views as prose
from decisions.prose.parts import Part
from decisions.quality import views as quality
from decisions.records import views
from decisions.triggers import views as triggers


class PartConverter(StringConverter):
    def to_python(self, value: str) -> Part:
        return Part(value)


register_converter(PartConverter, "part")

passage = [
    path("", prose.write, name="write_passage"),
    path("take/", prose.answer_draft, {"takes": True}, name="take_draft"),
    path("dismiss/", prose.answer_draft, {"takes": False}, name="dismiss_draft"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("record/", views.record, name="record"),
    path("record/print/", views.printable, name="print_record"),
    path("record/outcome/", views.outcome, name="outcome"),
    path("record/preview/", prose.preview, name="preview_passage"),
    path("record/drafts/<int:number>/", prose.ask_for_drafts, name="ask_for_drafts"),
    path("record/prose/<int:number>/<part:part>/", include(passage)),
    path("record/checklist/waive/", quality.waive, name="waive_item"),
    path("record/checklist/restore/", quality.restore, name="restore_item"),
    path("record/triggers/", triggers.plan, name="plan_trigger"),
    path("record/triggers/<int:trigger_id>/drop/", triggers.drop, name="drop_trigger"),
    path("history.<slug:file_format>", views.history_file, name="history_file"),
    path("adr.md", views.adr_file, name="adr_file"),
    path("adr.zip", views.bundle, name="adr_bundle"),
    path("tree.<slug:file_format>", views.tree_file, name="tree_file"),
]
