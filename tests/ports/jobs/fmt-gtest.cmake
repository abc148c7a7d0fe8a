# The one target that {fmt}'s tests expect of their bundled GoogleTest.
add_library(gtest STATIC upstream/googletest/src/gtest-all.cc upstream/googlemock/src/gmock-all.cc)
target_include_directories(gtest SYSTEM PUBLIC upstream/googletest/include upstream/googlemock/include)
target_include_directories(gtest PRIVATE upstream/googletest upstream/googlemock)
