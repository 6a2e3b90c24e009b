# Sourced by `./dev verify`, with the outside judges on the PATH.

# JSON Resume's own package has its schema and its example files.
json_resume=$cache/json-resume-$(digest "$json_resume_schema")
if [[ ! -e $json_resume/package/schema.json ]]; then
    mkdir -p "$json_resume"
    tarball=$json_resume/$(cd "$json_resume" && npm pack --silent "$json_resume_schema")
    check_sum "$tarball" "$json_resume_schema_sum"
    tar -xf "$tarball" -C "$json_resume"
fi

for source in "$root"/tests/verify/*_test.cpp; do
    JSON_RESUME_PACKAGE=$json_resume/package QT_QPA_PLATFORM=offscreen \
        "$build_dir/bin/$(basename "$source" .cpp)"
done
