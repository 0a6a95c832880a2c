; The Windows installer. It installs for one user, so it needs no administrator. nsis.py writes DEFINES.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; MB, which spans the programs' shared parts

!include "${DEFINES}"
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${APP}"
!define PROGRAM "$INSTDIR\${APP}.exe"

Name "$(AppName)"
OutFile "${INSTALLER}"
; The folder cannot be chosen, so the uninstaller never deletes a user's own files.
InstallDir "$LOCALAPPDATA\Programs\${APP}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE "${LICENCE}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString AppName ${LANG_ENGLISH} "${NAME_EN}"
LangString AppName ${LANG_SIMPCHINESE} "${NAME_ZH}"
LangString AppName ${LANG_TRADCHINESE} "${NAME_ZH}"
LangString Summary ${LANG_ENGLISH} "${SUMMARY_EN}"
LangString Summary ${LANG_SIMPCHINESE} "${SUMMARY_ZH}"
LangString Summary ${LANG_TRADCHINESE} "${SUMMARY_TRADITIONAL}"
LangString Running ${LANG_ENGLISH} "${NAME_EN} is running. Close it, then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "${NAME_ZH}正在运行。请先关闭，再点“重试”。"
LangString Running ${LANG_TRADCHINESE} "${NAME_ZH}正在執行。請先關閉，再按「重試」。"

; Windows cannot delete a running program, so nothing is removed until all have ended.
!macro AwaitEnd NAME
  ${DoWhile} ${FileExists} "$INSTDIR\${NAME}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${NAME}.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RemoveShortcuts NAME
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$SMPROGRAMS\${NAME}.lnk"
!macroend

; Games and preferences are kept elsewhere, and stay.
!macro RemoveProgram
  !insertmacro AwaitEnd "${APP}"
  !insertmacro AwaitEnd gobang
  !insertmacro AwaitEnd gobang-host
  !insertmacro AwaitEnd pbrain-gobang
  Delete "${PROGRAM}"
  Delete "$INSTDIR\gobang.exe"
  Delete "$INSTDIR\gobang-host.exe"
  Delete "$INSTDIR\pbrain-gobang.exe"
  RMDir /r "$INSTDIR\_internal"
  !insertmacro RemoveShortcuts "${NAME_EN}"
  !insertmacro RemoveShortcuts "${NAME_ZH}"
!macroend

; Every type gets "Open with". One that is not shared, and has no program yet, opens by a double click.
!macro Associate EXTENSION DESCRIPTION SHARED
  WriteRegStr HKCU "${CLASSES}\${APP}.${EXTENSION}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\${APP}.${EXTENSION}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${APP}.${EXTENSION}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "${APP}.${EXTENSION}" ""
  !if ${SHARED} = 0
    ReadRegStr $0 HKCR ".${EXTENSION}" ""
    ${If} $0 == ""
      WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${APP}.${EXTENSION}"
    ${EndIf}
  !endif
!macroend

!macro Dissociate EXTENSION DESCRIPTION SHARED
  DeleteRegKey HKCU "${CLASSES}\${APP}.${EXTENSION}"
  DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "${APP}.${EXTENSION}"
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "${APP}.${EXTENSION}"
    DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}" ""
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$DESKTOP\$(AppName).lnk" "${PROGRAM}" "" "${PROGRAM}" 0 SW_SHOWNORMAL "" "$(Summary)"
  CreateShortcut "$SMPROGRAMS\$(AppName).lnk" "${PROGRAM}" "" "${PROGRAM}" 0 SW_SHOWNORMAL "" "$(Summary)"
  !insertmacro EachFileType Associate
  !insertmacro TellExplorer
  WriteRegStr HKCU "${LISTING}" DisplayName "$(AppName)"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  !insertmacro EachFileType Dissociate
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
