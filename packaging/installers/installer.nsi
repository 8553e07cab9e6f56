; Installs for one user, so it needs no administrator. The player's deals and settings are in
; $LOCALAPPDATA\rummy-desktop, which nothing here touches.
; Paths start at the root of the checkout: run makensis there, with -NOCD.

Unicode true
!include "build\packaging\names.nsh"
!include "MUI2.nsh"
!include "FileFunc.nsh"

!define EXE "$INSTDIR\${ID}.exe"
!define FILE_TYPE "${ID}.deal"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"

Name "$(Title)"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EXE}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; NSIS takes the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

LangString Title ${LANG_ENGLISH} "${NAME}"
LangString Title ${LANG_SIMPCHINESE} "${NAME_ZH}"
LangString Deal ${LANG_ENGLISH} "${NAME} deal"
LangString Deal ${LANG_SIMPCHINESE} "${NAME_ZH}牌局"
LangString Kept ${LANG_ENGLISH} "The game will be removed. Your history and settings will stay."
LangString Kept ${LANG_SIMPCHINESE} "即将卸载游戏。你的历史记录和设置会保留。"
LangString Running ${LANG_ENGLISH} "${NAME} is running. Close it, then press Retry."
LangString Running ${LANG_SIMPCHINESE} "${NAME_ZH}正在运行。请先关闭游戏，再点“重试”。"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "${NAME}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "${NAME} Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" ""

; An upgrade does this too, so that no library of an older version stays among the new ones.
!macro RemoveGame
  ; Windows does not delete a running program, which is how we learn of one.
  retry:
  Delete "${EXE}"
  ${If} ${FileExists} "${EXE}"
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$SMPROGRAMS\${NAME_ZH}.lnk"
!macroend

Section
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${EXE}"

  WriteRegStr HKCU "${CLASSES}\.rummy" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Deal)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${EXE}",0'
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${EXE}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "$(Title)"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${EXE}"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveGame
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.rummy" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.rummy"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  ${RefreshShellIcons}
SectionEnd
