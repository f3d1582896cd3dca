// Sends each file's path in its folder beside it, since the server only hears its name.

// DATA_UPLOAD_MAX_NUMBER_FILES in the settings.
const MOST_FILES = 1000;

const folder = document.getElementById("folder");

folder.addEventListener("change", () => {
  const paths = [...folder.files].map((file) => file.webkitRelativePath);
  document.getElementById("paths").value = paths.join("\n");
  const tooMany = `This folder holds ${paths.length} files. Send more than ${MOST_FILES} as a zip.`;
  folder.setCustomValidity(paths.length > MOST_FILES ? tooMany : "");
  folder.reportValidity();
});
