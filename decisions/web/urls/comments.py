"""Comments, wherever they are shown."""

from django.urls import URLPattern, URLResolver, include, path

from decisions.web.views import tree

thread = [
    path("reply/", tree.reply, name="reply"),
    path("close/", tree.close, name="close_concern"),
    path("read/", tree.mark_read, name="mark_read"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("options/<int:number>/comments/", tree.begin, name="comment"),
    path("comments/<int:comment_id>/", include(thread)),
]
