# em_link_pre_js(target files...), em_link_post_js and em_link_js_library add JavaScript to a
# target's link, and relink it when that changes.

function(_kiln_link_javascript target flag)
  foreach(file ${ARGN})
    get_filename_component(file "${file}" ABSOLUTE)
    # One item, so that CMake does not merge repeated flags; inherited by what links a library.
    set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "${flag}=${file}")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_OPTIONS "${flag}=${file}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${file}")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS "${file}")
  endforeach()
endfunction()

function(em_link_pre_js target)
  _kiln_link_javascript(${target} --pre-js ${ARGN})
endfunction()

function(em_link_post_js target)
  _kiln_link_javascript(${target} --post-js ${ARGN})
endfunction()

function(em_link_js_library target)
  _kiln_link_javascript(${target} --js-library ${ARGN})
endfunction()
