from django.urls import path

from decisions.sheets import views

urlpatterns = [
    path("matrix/import/", views.take_in, name="import_matrix"),
    path("matrix.<slug:file_format>", views.export, name="matrix_file"),
]
