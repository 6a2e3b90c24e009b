# `train_references` makes resources/reading/references.tsv. See docs/contributing.md.
add_executable(train_references train_references.cpp labelled_references.cpp cv_references.cpp)
target_include_directories(train_references PRIVATE ..)
target_link_libraries(train_references PRIVATE cursus_reading)
target_precompile_headers(train_references REUSE_FROM cursus_core_headers)
