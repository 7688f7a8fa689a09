AC_PREREQ([2.69])
AC_INIT([ricotty], [2.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB

AC_MSG_CHECKING([whether $CC compiles C11])
AC_COMPILE_IFELSE(
  [AC_LANG_PROGRAM([[_Static_assert(__STDC_VERSION__ >= 201112L, "C11");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no]); AC_MSG_ERROR([a C11 compiler is required])])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed to generate configure])])
PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([INIH], [inih])
PKG_CHECK_MODULES([CHECK], [check >= 0.15], [have_check=yes],
  [have_check=no; AC_MSG_WARN([Check was not found, so 'make check' leaves out the unit tests])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

# Optional, and only for `make bench` to compare with.
AC_CHECK_HEADER([chipmunk/chipmunk.h],
  [AC_DEFINE([HAVE_CHIPMUNK]) AC_SUBST([CHIPMUNK_LIBS], [-lchipmunk])])

# The header may rename the function, so only a real link finds out where it is.
AC_MSG_CHECKING([for the library that has iconv])
ricotty_saved_libs=$LIBS
for ICONV_LIBS in '' -liconv missing; do
  LIBS="$ricotty_saved_libs $ICONV_LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[iconv_open("", "");]])], [break])
done
LIBS=$ricotty_saved_libs
AC_MSG_RESULT([${ICONV_LIBS:-libc}])
AS_IF([test "$ICONV_LIBS" = missing], [AC_MSG_ERROR([iconv is required])])
AC_SUBST([ICONV_LIBS])

# RICOTTY_WITH_DIR(OPTION, VARIABLE, WHAT, USUAL): where something optional is installed, which is
# DATADIR/USUAL unless given. The variable is empty if it is left out.
AC_DEFUN([RICOTTY_WITH_DIR], [
  AC_ARG_WITH([$1],
    [AS_HELP_STRING([--with-$1=DIR], [where to install $3, or 'no' @<:@DATADIR/$4@:>@])],
    [], [withval=yes])
  AS_CASE([$withval],
    [yes], [$2='${datadir}/$4'],
    [no], [$2=],
    [/* | '$'*], [$2=$withval],
    [AC_MSG_ERROR([--with-$1 takes an absolute folder or 'no', not '$withval'])])
  AC_SUBST([$2])])
RICOTTY_WITH_DIR([bash-completion-dir], [bashcompletiondir], [bash completion],
  [bash-completion/completions])
RICOTTY_WITH_DIR([zsh-completion-dir], [zshcompletiondir], [zsh completion], [zsh/site-functions])
RICOTTY_WITH_DIR([fish-completion-dir], [fishcompletiondir], [fish completion],
  [fish/vendor_completions.d])
RICOTTY_WITH_DIR([desktop-dir], [desktopdir], [the desktop entry], [applications])
RICOTTY_WITH_DIR([icon-dir], [icondir], [its icon], [icons/hicolor/scalable/apps])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
