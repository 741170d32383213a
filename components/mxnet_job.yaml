# PIPELINE DEFINITION
# Name: mxnet-job
# Inputs:
#    args: list
#    backend: str
#    checkpoint_dir: str
#    command: list
#    env: dict
#    gpus_per_node: int [Default: -1.0]
#    image: str
#    job: dict
#    job_queue: str
#    kueue_queue: str
#    logs: str
#    max_infra_restarts: int [Default: -1.0]
#    max_restarts: int [Default: -1.0]
#    name: str
#    namespace: str
#    nodes: int [Default: -1.0]
#    on_finish: str
#    outage_timeout: str
#    parameters: dict
#    pod_template: dict
#    procs_per_node: int [Default: -1.0]
#    progress_pattern: str
#    queue_timeout: str
#    replica_resources: dict
#    restart_backoff: str
#    retry_on_exit_codes: list
#    roles: dict
#    run_id: str
#    run_policy: dict
#    source: str
#    stall_timeout: str
#    start_timeout: str
#    target: str
#    task_id: str
#    task_name: str
#    timeout: str
# Outputs:
#    metrics: system.Metrics
#    model: system.Model
#    model_uri: str
#    outputs: dict
#    report: system.Markdown
#    result: dict
#    state: str
components:
  comp-mxnet-job:
    executorLabel: exec-mxnet-job
    inputDefinitions:
      parameters:
        args:
          isOptional: true
          parameterType: LIST
        backend:
          isOptional: true
          parameterType: STRING
        checkpoint_dir:
          isOptional: true
          parameterType: STRING
        command:
          isOptional: true
          parameterType: LIST
        env:
          isOptional: true
          parameterType: STRUCT
        gpus_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        image:
          isOptional: true
          parameterType: STRING
        job:
          isOptional: true
          parameterType: STRUCT
        job_queue:
          isOptional: true
          parameterType: STRING
        kueue_queue:
          isOptional: true
          parameterType: STRING
        logs:
          isOptional: true
          parameterType: STRING
        max_infra_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        max_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        name:
          isOptional: true
          parameterType: STRING
        namespace:
          isOptional: true
          parameterType: STRING
        nodes:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        on_finish:
          isOptional: true
          parameterType: STRING
        outage_timeout:
          isOptional: true
          parameterType: STRING
        parameters:
          isOptional: true
          parameterType: STRUCT
        pod_template:
          isOptional: true
          parameterType: STRUCT
        procs_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        progress_pattern:
          isOptional: true
          parameterType: STRING
        queue_timeout:
          isOptional: true
          parameterType: STRING
        replica_resources:
          isOptional: true
          parameterType: STRUCT
        restart_backoff:
          isOptional: true
          parameterType: STRING
        retry_on_exit_codes:
          isOptional: true
          parameterType: LIST
        roles:
          isOptional: true
          parameterType: STRUCT
        run_id:
          parameterType: STRING
        run_policy:
          isOptional: true
          parameterType: STRUCT
        source:
          isOptional: true
          parameterType: STRING
        stall_timeout:
          isOptional: true
          parameterType: STRING
        start_timeout:
          isOptional: true
          parameterType: STRING
        target:
          isOptional: true
          parameterType: STRING
        task_id:
          parameterType: STRING
        task_name:
          parameterType: STRING
        timeout:
          isOptional: true
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        model:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.Markdown
            schemaVersion: 0.0.1
      parameters:
        model_uri:
          parameterType: STRING
        outputs:
          parameterType: STRUCT
        result:
          parameterType: STRUCT
        state:
          parameterType: STRING
deploymentSpec:
  executors:
    exec-mxnet-job:
      container:
        args:
        - '{{$}}'
        - MXJob
        command:
        - python3
        - -c
        - "# In place of kfp.dsl.executor_main: unpack trainstep from the next argument,\
          \ and run it.\nimport base64, bz2, importlib, pathlib, sys, tempfile\nif\
          \ sys.version_info < (3, 10):\n    sys.exit(\"trainstep: the step's image\
          \ needs Python 3.10 or later\")\narchive, entry, *arguments = sys.argv[1:]\n\
          base85 = archive.encode().translate(bytes.maketrans(b\",./:[\", bytes([36,\
          \ 123, 38, 60, 62])))\nparts = bz2.decompress(base64.b85decode(base85)).split(bytes(1))\n\
          with tempfile.TemporaryDirectory(prefix=\"trainstep-\") as folder:\n   \
          \ for name, source in zip(parts[::2], parts[1::2]):\n        path = pathlib.Path(folder,\
          \ name.decode())\n        path.parent.mkdir(parents=True, exist_ok=True)\n\
          \        path.write_bytes(source)\n    sys.path[:] = [folder, *filter(None,\
          \ sys.path)]\n    importlib.import_module(\"trainstep_kfp.runtime.packages\"\
          ).ensure(\"pydantic\", \"pyyaml\")\n    importlib.import_module(entry).main(*arguments)\n"
        - LRx4!F+o`-Q(3^.m,w1HdtZQXFn|C5|NsC0|NsC0|6x%5YybcN00000002IP?G;[F)aH86X7g^ttE%[HowaG#6RMi9!(pY:iLY=SXsTiXy^h;lsCw64JOp;EfVtN`fgbkm1QZXR?}?jIZ(hJWbQ^l_q3)[Cgr3*}hd[Pg(9=fXHVdvhbQb~LU_OB0I`*U4[%+x2rvMH[000yXwuJy_pcDduBP.[`kQxmrl|yfLa0Zmy2i^4fb[OvzpLUXfXf0:z000L:x+nl!xG%1bMXbGbswj`S?;YOdwOeb`osBC[?UXv3-PcN|(9i[[+wQ@2w_A2J0jppRfS?CXpCAAL0lV)KMEa^C6q7tX[FT.^yJ`(i=iPUn+idk6)8[6`oqYNfch94JuaC3d[D|43UXk*a@3`~ld+X:?Gw%m`zVE,P/UTW:9lh^5;MjIxzWeU`eAV.%)WY6domX4z(s#QWC:VKk2S7SH3+[N,TnA4D;~!3f`*(Yuo:-)`SXdi/Yl1-8r8i;q-Q^EldkpQ}tZi*?LA!HqwqDD6[b%ZkkOcse8m?LawA)%Pt=-B!-Gk5p=ulB50)q.J,GdCQS@+)/LGQlCQX4HRUhb;zdM4cU)YG18J[c}sBHP#lV9nI+[br0O-QsPkq,/coQHy5a05tC6+dvL8PWO)V5hA_4:2`Mr[g@O1jx}YV6X,7%2G?DgOS4sxyJGsh4(+u9zz-^gBwQWOXMxc`db??5gs2Ga;nul0f:U59)}g?gt1@Yt+lDuN^SuYH^ug54NDk}(4w:)idp#(5?A=ER%wPtz``[atxljSRzzglKeS_DB!1ncf2e~fnxwiRc(An9}=NI1l:7s`mvx.II6h7[F_j%}5nm4?=/RIfwnb/a^/EBU5?:hGYLn*ec7DU*V^SmnWb(TB[?/[n^sjvV6ri20jfDi/20%!p-Fq#C@Lro(SO,h@`LI@-XCa0i-N,6-4@@Sf#PgHs#wx*`a9#c:H(9wjaqC|*=JrgB1jZA8rQ_(,7Q}s.P8fKGfG._nnX`?_I00[G%L=l801W!dgsreI4CMT(;k5gz(9@G#S0BCxF5:~(58UknlfSCg!sp/ErXk|_5PgB~bsp?`fXe87`5D+F1XiR|uHd9m3r|O[7JsGNOrk:wMHjoV-rvHHdZ2TVteu=^Z,q:!2at;Mx5GhE%.FVP7f4RVS.q}H~5d-@^Wpe_MEI|L%)_[K1^7D_~P_/~*_Y`bS6E@fsVTx4OlmQ3-#2^5x`V[K05+:lfYG_I(A.wBeqMAvXYKobPN|Kq1DyV88hzOb%2/tk-qDYEHNurXP5@M=psA7tuDw-)~B8mtoDT0ES2q0),qLN~Sprj/-2#5,Nf+m(CnkWdEnhHt^LWYupsR@dxB/eDxswk!+A}T7Xkf5rff@Uh9A}FSahN4PBgrJ!Ss+y`|W@4eL3PPf3Dk@r}f@-3wD5_#9DX1cnW|~?WiJ/TpARvYysiF!fLI@fvn39?phKeX60*01`qG_b0sDgl*D2Snmi76;rDJozJ0-`A?iKL07C@CqLAf~E.Dw%|/l1P,?qNHddpqZp5Dym?aDu|Y%DS}9Xsh}yMs7j!ss-mf;p`fN9p@xWQnu2D6K/c`kX:},fB2c6ViU^3Psfrq^m_neIno)[if+#6zrkI*(q*,67sw,MCfg%.Ghze+dkP4!ZCK_ldNT@2Prf8.Rs3;+d2_lLpprQzhnu@Bb03xC#AVFyWprI*1kckQwfT1QzP@p6Uf.98XDJo)+nX0HLl,dI/38:::mLh^mf(dDgh-9UriI,p(WM/#Em[MZ4h@z5;2/iF#VwkE5A||3Jh?t5BB4P?=U?Q4g38khYAu5uJh,5L.St5yOsfr?ih@z;HXeg+psGta_iJ)Q%D2Ae`rKYB,Dng:tq-v@vDWHm?WvHeqrl}%Q2/,:lie_SJ2?|1jD4HpmiK[VqX=sUvnxaUOnu(@r2/sygnu(c^n24yNsFtY;7Nm-TlBgysN~%I6C@Gmhf*M5vhLjosV3dL?DQHQ6i7J2~XrY=)7[X,=rHHAb2pXh@0GO%@Vu_+csG@1A2_~u`D4J@5Vv1/hf~Ke:lA59*r6LN7svx8)il|a4svxSFh?,BCs3s;LnxLeX3L0pbs%e;rnJR.as#*#Xf+8WA35KGoA_,6_CSYcUf}o_Kl98s8s)C4`CJH2|hNY[3m?mi:s;VNQDheo~CW3*fn2KpC3WzBxswM^+0t,jzf|8OUXbMUSrD6f4X,pu4NuZ:%f~10m7KVT+ph8M%LS[j)B0;Husw%0asiKgDq-mmPmI4WZnI?%Pf.JOViV9Mqrl6/,24V:`m?DUpsDcQfC@PqmCL*e,im9ZErer9XAR:.RVp^i2DhVknAgQVdqKZl[qGE_8iK:wMs;QEiD5xr,DGDj3A_:5hCIz6GC:2L!A(@gU7zqTGXr(5Bm:WI(WQt~`ijrcWkwQflK[d[u6h80tt-C8PR#2bTggX,mew~UCiEGZqv/)cEPyQx!QS6)@.e0o~=U3MnYrUiI!KxCzs5i36`eO(9?RT(5G@fk%R9:aWO(jKjIig@GN)yazi7LI8MT!avX^%^r?^:o8scRT0W~de}/1[njQzMF@vSNxj_[nME(i}rq|2PeI9wiT[tdty`A9MzVKNsOVa8pjm;?#th.cr0)-G(n53gWIN|64OEe/oVu%aQtw6(1X7**`?dyMDSs#laSk`a:~6yYq9n-%wwid~V395BKdwQ2VxCqv`b2388v%L31)OJta!!`jr/28X*|uN=v=A)7G=sHzR8#MLy^q6icyJKL)stVDw4%N#iHhb9.dr|JCQ84aRkD88Sx?;:o0831-@TIk_V#mmsvuC?HZg!U([|MuG@Y5mQwpc%PnTJqS}|IQSfbH}+lnP=4uepm/-*-;u+``KoCcB9ZRb9E|TdO~F*Yp-QYX7sm+VCuGvaLE;^Jyl1%%uI(j^;-vRYXloyK++1A8WE?u0m47A}iHXr/5P:(8BVXw`o`~L/Ba2Wg@L@8ghY197IoL)g?X%N5/(@QCjJG(ONC=HW.g9vjl|eT@,@@sh7eIl6y,Ju^)8kU`5+Y1shJ1g)d`#n)0f6!lEqNi)6-e5J#sa~/_+1:/II0z~AwmtalW_Plvh?Ab)hC`jZa#DwaF|WHRVUi,mYN`[Mom*3Nvk;J5m%ouquvtZKI|^ch3xb1KUa6h/IX[?dP#../*8NS!}5_;9~mJDH~y;J44OrP*:H@A!xy?X2LINqX+pwfiHTOQ*#}|#PEiAg_H7SL_dPvLvKAWLRY6hkqu`e8[!vv3cCy}YmXvY(YekN%Ja*H^j;@2!|MpC2RH(UOs(TsiW[AW#;EF)d6uQvCdSg:sUM/GZn(??UA9:Xxe,c5z6h?k?Dv6KV^QINWd}FYQ?IZMHp8oc)(Swe#(zx9u7Dam1-3oJkTN%OCA[5eKsmak0j%7nIj7dfZsRCcmQU*TNOpn8bC)F*LvX9_Upc5HNH..2xswn1LAKrjPk;B?;9?Sf@c*o)6g:saqa3bLW_@o%/6K4(K7-7R[:-),XDlyCFTDw51rBKoiggugJ?,ErC6U,Cz_-E;#9TDP2xVVTAN3e;DQ2DbxPt#1Pl.2Ds-5.dt_TOC4:WOc44zQP,+#3qjuy^C@=bfJ6=uLdFQK.[[FY!Cg,FMqvq~RsB.@[ah(s99/_}NcIO-)SzFx*Lz-M(d[PCm;N9K.g~#7rd,5/t!Z(b~xM`k_)teO@YM6ZAF0nrq6Cz#vb(bt6qA5Yiungk,8QYc#_^XE[d;h,Vq:o(wadrk@PUyo`vhe,E)vCNJUTBa8X!NFa#`a+Zi*Y8A-NM%cOz*j#(nrF-Z-xuZUnx=T2;Lqwh2405T}%1m7arrZQzV2U7aR[2?C[)R`S.0OtJ6Y!C;9|+6ISdup^f0MLi6/8:?a!./[5YMAV[KyUU8C2|Tc3ayh[wH}pbbfiGRHQa|-P*A_xy[JrD.VY)tMzyJS5B~.hUp/fE4ArGW^CQ38x/E9!6rON)TSBlRb8A5)^MH!q9CG48nliJ5`MkgK6zEHXC-,}cQoeZL*@QL8H(4@xsa*(^~FjV9IEP`7MhHL-iw7OkWNY.q7rhP-ew(TLqCf-3?vj!gs`LHc.=zIFCd%@r~K^WJt7+OLlQwK)@LjVLD5OL^LFE1rbYfV/Y@C9YDjXrTPlhxhOy+KnzVsorb#~JGDob0O)G1Zi;L~Zc.oxIFH/yqydTrvZ!VuZr|Eoq1IW|pr:M4y#|xK0V=I}uqgX*zsWJ|td1za7hiZwMN}%O5W)|k+rbSE,Dh:(BE:jq!VH;6dT+ufMP*P|(DIcTrWKUIyAa;4[UyJiI0@AHdGFh002:+9!!kJh#+fr!JbnwMBeylMniHb`0usJ?XnWHW1!sV;Ff5U4g1`@/i_[u9OGC)Q9_c95CXqeH#x[R3q:9v2oT|)5:r`Gi-rzh=yr=QP%n)yc@,KZY(7L#SnV#4E_y5+W?f_ywzk(?g7NSh|J5Kop:gjW9xEQ|G_[z|3^;jGWV7#(R#NQcGZLZX2w`nt/aYm+pM92k^k`Z*d[Zb=RBVvbD.QiE;ALlA2M+@Q?nad/^pzTT^(ks(33RTQGwxefnc@0J?i*Ej!V[j1@jK6:M4Lyq-Q2^EC%^?h=uZoJU;eJzB#L`E:hL[KgfuqtN6:Vh035qcL6kL|mUrs2(w[yLmu-vhQXue^7UGB9Ufk8w1zc0}T/Eg4nV^n`FTrW+(7xBRhb-fpYEJ6GiWS*1w6Fsxy#z1@GosqDkoeZ.qo=Oj30Qc/,?BXQE@.p|)4Ggek,!L~uF+|FHfag5z}lb0S+6DxmD=gR1=Q9+?l`LK~~kP6pPlNZGBnx}:7?UI0vr3dDpKhMjBzUfgz=1j`.-^0ip`GNOt%VAotG,f4~FcCnm5TAmNnUDEt.^.o`GCU#t3.mWXEojLPwcVkRL+O3(3[IwQi6I00J[P4|-y`AE+|V2}F-U%zLXDrsZ^8`Gl%Z/,ue}bvkcq+olYURxsW6D?pczeYM2@Eu/%F#zYRDF:2}Ge!bFRrN9?to}=/O8`FjnwxFdk+YsDmyhZ6-mHNA*3GX-LeZh}omX;w@,;xx/hlVM4~3uZb6(N[Gjl#7=f:uZsa2;}GfRlBF!DNP,uU%rj)rXnOAc6Mtb9C.JNs?z`V%K:9r`M./uwwAcTMHIv*4StM0g*PpAO[N%Z5o5s?j|3a.|M9MPTsrreg,L7kx=aZ%u3?sD65FI8C2D0Zrd(l(;:O:#W4_+^TZGI=;+m~BE^6(~?j,@p2GyMuTLULzFcAwiTvA9uQ`Uq[(;rr,IpKN15;iS?2lVgbpg=12k9@(?Z,3F`|_f@s^/ca~8Wm.^K!euTbiN#5~6*z^EYo1c*zIfZRO8hIY3b@vJ8a9U[GJF#_LE^`UfP|cyvV0aWbjVoVe_OUFJz+FwX~;YEUV?,b`pC^#tK|u;XOlZlk+1BH^Ic%2!_EKeugA?[_I%iX-adUZ?1+?!rAE3pm7}#aN4C1,Xr,4nU5vv}VzVp=c6ykR5_})isrg68XRGoF_=Fp|R.mH89X5psjsXOyF}8ljkZ1OM)n_6CKheL;-TNGU!V8@HdJj%|`):L33#S?y@:eRMP0g%?9uB/Tt.)q_ojJRECpPng8tvPh*~UB_gd0m|G^m;}wL8zBllJrdUHJL=ZPugz?E:Dvb9[56T)2NwrtYrLw;eK^SGzWea)D/+`9?-Q8BBcu_l!`?r@w9=X/A1}?hg#QoG^a7y|oaHw;#[[`Ih^TQhs.[[w^fy@L*I?:y~*i%Kw*hLf_a^6nROQxBIjv`iQtrX^NviE[dlIef^b.GZ+I^u}9soQA+;aV4=k^Ko[zmAVa~:IrdcLnP^+i#/:s~v%Jcj-WNYIvTokFb((j+YXhCf/6sjd@R:m}Q=wt|dV0e[LZ[)_EFk*uzPae^^,nwGoRBM~jzZ?Uv4+C3M!TaXXuFD)lgp+9gH[FK,+B+vOV^J#cTH5*0VVFyNSe^pGmTz6(n4:R;|GzKm3G/.oVJ,)?@gK+*_xWcQ2vYAvb3XyH/D5R)d42eM1[/y(rK`[9Ljno0n0oDQ:4vfTsr7q0P-3NiB^gYhh4`zy5rNjad|Shb5+u~8N4RW4aZk)Tt[`?Cfj//YDvZ6g_NT=,*#fT,vblEtp_^^RAA.QMe@?)JQE.hO!uoT9HOrI;^,Q~XOr3DPn|`}A)Ec8dGBRyx#-P8Jy,TCRKu8@lnP=*i6riI-A^Z-ci*Yby4f;0n0L9ScEr/Nl}0)Svo=CJvo#e%Ry~(=:+_lAJ0SgLMC^WrK/fQpg+q#[l5SEK!sYK=uBI~G@M.Jlyv7=?^`%1C77n72iy(*#2%^E046/L}YR*o9Y,hD+=NQj4^}vK@InB*EuC,!qUN9KPmgdfHk5i`!yYtQn3UFT-EAsk0f_k[#S)O^yd7Y3t?K6dNM+_9j6u}Oq,1I7d@v*=;IQX*G?/xVgn|Dl!%KEa0FU0NKA[Ow=r3GrTYcqCIBwUQ?x-NIBfwu=RhzRBi2o)Epxpp7e8G)x6/8nrW[,@4Y9AWEwx?V5M@%P[!Nf@~XE(:4[+/oV%!(j5E,cZRVJ0,7j),Qs.2tW}b8d4eu62OwbNgvPpyY}mg;q3-ELz_ND0n3:Fv5r||0yiRycvCsEHRlPZG@9mDLCr9M2xKGP/g=x=uAVJ_rkN}XhYEMlpi?(KIqySO^Ra3wgvKvZ4q%97tsbl?@Y`zJZpx4p2.s6`(EY-%J3.6.%n`tZkl|Qn5d`W/DoGWg/xfhSL)Ya%^nY|wC,[W;-A3jr8*nvvU8fxGn!9+k,~6^O?.eoUUQJV7xrqdkBuKE3SjH,~=;~[hq?E9FaOBKaL#XlJ49N8Kl`,bT321H|oOwJXdC,Xi_%odF(%|L_Si()VvL(YZ:mH.c,Ft?%p8X5VB_7Q8wn@@(susY5i;ZnPoY[XP#8m,Wzd5#LInWaEgCQR+sIXI#*u0sQa^VS(Si(q26S%qlH~sxL/d|J[6V#ckh8(U34Y*v6iA2AJ!sZx;`xO+Zs0dR4;q0R#kLsG^DT+V7qV3+%zJDjP+y8x16dMM#F!~uB/87RpH)q`ohSFiEE^OFjbAoGMe1`5kZZw_U!_hBcUv-6~!F*oJ:j5j8gPG-rhQlhzrU`Uq3yd;^QYk|OWAOQ0n;4ac!8IW^OaySi_LM.7cMo,z6+rRK-oTNxc-k8Vv~(mLJ9(UY:VnH;NQ`_X`;`YsE0Uz:/YTMgreTH%p@%~^XW9ZcV@V7wv1Iz3_?,J0BpAVj,Vicu@x~^|^!%NFPyRj@.Nr!g^7.FA.*w1kZi9OYU#mllu==K[%Na%K^sxRA[Fu4;pvsF4js^9MvKRj:#,zsvwy~ZoIbj?Y?4x-PVS8Qgt`K(Jhv|q[64K(VEBaCo`f-++WsSGrTv7IOfb8*hiL8Vt#WpOs#_gEiHea30C7r7ITJZ=o4dJBPT/.9ia(c|+7Moi+F%aXw8C_MC*9yn!hj!drw)tB#,.cZ@1=,G7Aj?Q)FRgS2a-QCcx7s?JdAw*;bycC:8/`yx_biO|897|-uTPG;%Z*M~m~`*#5}vYDBZ2WfwVn9[mfx:wG=2f2+x@lbN6=;wy_CU4!,A_lp!^)t#oL:;0oXv};+sS81__F6F^`l7PEwvNF~-f6#jK1|kg~8(JP*hDLNa%G(Sv+5U#ftzgg;,Tf#Z9LWO.J3AES:fa++^L,1B%HO#LqmmFF}|PzY1t#UmIxWUD`Ru#,uC7f_(|yy;SZ)pho9/Qtm8HhUizv6BvS#vSUHX@,@s,AP=|LL[.q+NyT:MikF6I7ci1K:Nl73/^ENb_N_M;Zd~3%u@:4%K_LC8W9jd0M+1%ZBn7izd^3V,sCX.VaI6JXVSYkG0-0USA/Cy#FR-fR#Q0%LKrn)@~8?81niAYGs[b+kJ8VS2Z`%6KKr5U?rz|Hatw3O7xHOa*J;rqzvME;-S}U3w(m2AbH4~iv2BKC1d,71/gvIWb4cs@tVoHvdkxCtS!WSC#}kM;MYMb49HX8TjH=9g/zzy.boT3hy5YAGZ1x,xdfR1nCTWa*6nqc9*EP?BK#n3-R%%_7,n)PP-BrZlSW,JCr)7kDXh4ZUlU0Z_6GRH~ZzhOn5`w`19r6tQjIfgk4_~7J;~ZxzynPmsNGQ5tLXb%iq@WQEkfPmSc6qVA8k-nFU8GJI-h}tb#F2:W0n^vZ)A.}M^U0fKeouEQ.VsCq5/AUvK7B_`K~U8E=YNnjsGr!BLjuehw101)q3VXZ@Y?VemYUUlx=PZh=ke#Bq15%.B/?_HN}jlnA^S-D4Cxdi2|cI:`:Z|dsO}/sbFj*GYJzOJn,x~2xYpp`5k%.Mh}F7h@}P*|1_NLJA_oj3s|;eH(5wdW=(%fdd*=f8^-b|4^Yg7PR_ujmjV_Ts5EA:;2UUqm*U1t[r`)K6Uwq^v;oy[m[OC!e?o:U;(8SXhgD7:}Wyw=Q6hl~NmRU*`^xz9,ilMzl@!9zAtjsf;Zh8k%z:UqPg*`t*NgQVnqdurdIq!=1Ut1g@m!aa8.b7B(qcb_f[K2qD4CF}go?iudN*U:UtS_7y-J,,_s`Eb2XkT@#Ue8Z,7oguW.sR7f@x-?IDz4U5*w|.Y?e@%k+Z1.wx_5#vd/TX[4@.O4lLg;*x.%njI4[PHW5ec-b@BSFKBSZh^3BP?Fe-xBLg?D5x!DHW.o,TCGwH^b)t)p*69BkC15L#*)oXoM%,t(3QkKGQ5?(t+*GpXk(/4y_V`8CFmLOmPC//s3f#4?gb)cq@.THlS11AI|xRZ#RBQ=!.T51iMVW/}`Hr63SmUK0i*0@6,5-s6J@S?NkW4k~MF%T~4Uh=J`x[sW/b,U2+Ab`W7v6SY.Vy1Eq?5:G^Q:3=lU,Z/6_X%(Dabca5c3^!|/0z6#[EL)9Vz3Ga@sPY_3lfOaB+Ch*C.ODX^Q*Ba-}Te-NQ:M%h9qL#X1h4X39#D0o9xuc@aX;3_5LmHIHR|a#K@-2PM!2_CY~kxTe%,rziqoHgX^s8j_~OZ1X)CDz15F@b|_XO6F+ZDa~R~whwD,gCvN@bb3)(g^qC%fq-@B|UW%q4t4kQcrn.Or*|C2dT6i#ySckdVvX;:kcI@u+x=pOO3E,Qo-A+47V3;hU8yLy)yv@ui`(vBMVO^B+n!HhA8y6H57Mjlm9cSF.@mSbe^PfE9@JUK@DAZ1OxS5cncsPCkF38UX#Ln?dmUG`_QtDS=Atcl3F;`79!DIv|O_WP~1WUxj)!7awZZTja,1~CnL=(%I?M^m_:o4,~9x^dUhD9P~Sfne;[:~BvNsN4UqdU_M5a7=nL4X!*tqd^XrB?4!-+tJxgF3EHoO8x62287vh~spHBD1pLOG8g;--Q^YQjh_rx~?Gah;u@UQc%7EWL;Yby(xbs1-)(eG7SoFibxrN9Dqphzt:h2.n9~eZ1zp(6po!y/2~mn,@h6H?p%Z}I9H_KjT#HY:vu1DAQzHzOo,o|@A+vFn)x/hOW,iScJ-=8HfZwoX`E;v%f:rFnHAr*CXI-I7G=}pj:3U;t@7Y+Zr_q`F..O@s!B#=:T!/-1V*tG8*LWGib,m;R`wQ%tWXvLjcHW(8@.(m`pjvGiTycrRBba1kGWucO^|ndX-2+RS.*65.R:bw!^bnzp0m@-2z(vonWfog)f=VGX)ra|P8yrL14PNF[,DMT7PzMazPZj~_;k6Lkh;bOK7FvAUFC#p^p*TFj_d.rjD60hK~x5mKqwO5fD0cr(;(LvIRVM[hGP}u%iFw177`2lbmb)g!4RYTYWN?+%kD2LRlwV`vqi2*a1BsVbDA5pFj?3pFlNJR^Ro9(Da_d6ra?I1I16z0,JwWeF(w:=nSr,B*AIu8t*77Iqq+ZNS05eZL+,mkLxGXflhH[4p+gEsSjJ^T-*ex!d4h^4Ui*[Nj_MHMcAEWvo:F^e@VHp#g7b`Z%wQSH50ehiL=QT!L?Syd2I(DZJl4bIhUbSFNWq2@NJ,J3jIo4pvkp[n?F|%!2@+u9:|,GxL5#*DSz/F%FsKlLFof4j8Y!K|ZsLMr5v=`xJmc5t_I[}K;%;9%`?c81-M7#)sglN,9=Kp}e||ba9=B?.^^B|vA`,^0k;a8mfnO(NJOsg?vYeQTT5_t*O2b?7K7Dm}v.kWLhM1ei9qGsJXUFXI^6og+P+-mEM[t,!@fG.:gaszRe1uv9IzqBzcX5!l.kljs3y6^jCD4SsoLIUG,QhH4Fn-7?Z.c.UA@IW6;H*8BefHm9hf?44F8)`nEMOZq7JkT,4!3C=%;NQN)O*3f:lW1q5y6F}Bir9#T50[Rz*s`MzjVYX;6uj,%3o/1rJG7~20VNH9a/rBE*YqpB0os@b9ikQEr-t!2TTt_i`W;K)~#Q|.yzow.uGuQx!yc`P6;lxb))5)`0ZJpaAG~nb.2@j;V^;ajqJ:Kse+y[zIe5kla![+y:cl2p5#R6*7kYn-pxr(qaiczhwN~%p`**x%IgYlSp9h)ux|tptP!E~EVXzfOoPH+A_7/eFtb:~Fa;q}fhHa,G!_zgA[~H%HSnQWT}D=5hrRCjyz#RH+@y9.AH%Qp2^xR}ayJPs0CkEt=3.Epk722)7(pCGHAb#D/+xg;G?RmZ(=4=*NiP_u9%K/9n;[@JScnXDAK5.`@dA91VDXsdJct?SX~s[X=dN^WE+};K,GdXiOJg*%V+=iCIhvw~1dzc@vN#iaIXdG3[J|ysR}w2V/NC*)%#gx3#=gAuXjbh3)Q_U,jwwfOeL7jO,wMM|k*zSw7yhw`:mMu[hENbeK@U7/z(6g*h[D^IPdoJxv57j+RrKbN*)=)vt|T[0[x/A;35Nx%o4XKPIqFUR3*/w-geVaUEyqg|QzqD42MRcGf[q;8Wy@x:gUERG(7u~,o-!u=I2jHADOn^iTSJPg0D*c@@dfW0.C|=8bLb7mxsZ|-TZqsG^j?;`a6ikP%XNn+%?S%DcB4bj4[6RCC=IYIM5!T|L=JH:Cd^Ej?Cix=Amg*`OGfp%Np,=JJ)[8gv!=cW7*tWQd5@yFKJN3u)=s,=Xf}^hJDTlxg^a#zR:pG;80dNKcSpYX6XKBA=OF++@}eWGyCFixQHX}%()wg7p81Jyw0l=:N5bu}a##!w1kp)UX0JVTzRvA7bkj}C%jH_h2(SqP(rXWY.,PzY;yGIAEJq5WAllfbMQkKhFUetFi)GE|ZmK[=,7?HIHe9,-v9c;NEN~sygm~+DQ3-[nee59/R^cHrn#vF[Zbh9y;zj)1h78MfYn?^VwfXt(P2^.smTjsDRw9s9p3Pm+?`c[93Y[MU92?g@dThSc_`przD%oui4|+kO:A[xpY~T5fl_Of[.hunY,8(w#|IZt9tMbf^k!q~*RZ4U}i~gJPjG%@1aI^*ziRqmpuwUbyB[NfcYkYE!Y%Fe~/98vbj0aQ6gP73FrOg;SlaZ9=7@ADDYS.ieR.;^:1E:#DM?J=[*,2,(/b*(T/lm.~IY([GA?~^/hgc}URK!DXQ1yqA^4c#?/-fmk@4,TCr}:QRerUGenRq-4/eS.LzdaV7e?emv6*gc*nMn1~QM3P/N5c[/3S8rV0.!+};Q`kU_~y.YUE3g7BtOA^lH3(ZH}jPq=9;z9l^/l-t`CIQ;TF8~y`vAYlhf[fR?XT.8869EiGjR%`mwIp+E^n4(/^(o^W}s^gh:f@EH4vWE9w6x8Huk7Il-:cfXVS)I`PQ9cDc8D.yR*5@Akjn:h4DK:A+^u?2Y|CF#ntQ#ruvUWC**G@S?*#eUXo^@Y4UXfAW0C%k}x_p*;.#et[7+t3/@:Ny:9ls4q8=uB-}xq.)KkN/bSHoO9(ff(2Uut~vx:.J-5wm+/E/c(_r3V8Ou9nF9C+Q-S+!06)Z!@q_jOLJ2@eT6KFg;nfC):HV/59Y[bceT,Tr-1oJWS#W9cgMC-bFvQzBen%)Qm+v.c)~Eb6*-2k7S@u;#8XmX_5oczW*}V2nL)A7h+R=[#Jj)V)CHq)zq;Q!5npPs*w0M.ju-Ugf?,Vgr7(L%r@DaQ~YGpO^t^.8H`8P@f@F96Yj),+Fc@3YpFQiU2`TmH}[9,NctJv%^7q2Iq_F*FmDcZ7vwHBZA7Vi2Zzjbl!(),6ts*ADyrAM=8;?mZ;9[XGg)q5G9OY-0LO:ygO+BW@C#i!x5lS+RcuWe_[zt:YKw(Xd#AazzE!~1u)LBDuje/(ii4[YN7(5[AzYm_6L18`[qJ[.S~Rdy6tT:M,#;G+/Amr!+xUMM#::ybexdeXA8KQdz}Wl`j^b?[pPb@j.pBT;:pUtJ)_1A/^[Q4CHCF3#qsZ6/gUn2q!BhW1eaHn8QD!aS7}h!75X`gMQE%35vsG%;U4`r8MTe!KC6N):4OAw-UC^X!1^.ebP3(WuhC-V1w0L5}6eJS7}zt;*B%.QbcG)e!ut.jYq*Rdx2T/BLzM[m%Sodb!Je7M5c4+wsr9(9wm^dVTmlxI5GLxD)f*-RezQ@=jp@P|Oh,6t[*H8NyciwI0*78t@4JciTL1T@*Irib8__KR@f`05#8B#,Wu#f*/Gpu4LQ}O@AJ%.u.ojbhj[@*9[Gh^1?Z56Y_|(fSh7Ip_VDMMp7L~As3PJLej;9`ePRtzXos1IE;#0*i;E,rXH~zJz@bsWKBMbS7oye!_gHf0iV[a4gzA57BszfpMN.!bR[l2T#cAQe-w;n8w[u5QpVL?4EU;[u2EsjyN%Yj=ia(*7o%=e*aib!Ugyl;n9E0;?yb!k^@!bdLb9IOqmI=S+1G=LT@U:o=l;:eag9G@F)xMDeo9J[[bSPJ,p-!Z=}wZFDK0S4,`f*f)ar^-O)TX5bYGBGQl7P!(E-Kd4#|v2;aLtx=QP;579^40qjR`aLsAm)nv;=7Dahk0c:;u?9xwT~hsZe-)~bY!E/fF@IT?|Rp=Jvdosi=Au[pvWjN,8b[De~4=U1#czE)x:dk[VkNqqMn?Wyzqy*p?3;gYhq*|js[luz9VP4HDkP^-*bcZovsCC6:(tFDld0`^=kBkyO1jF1*H7QzfPOD,Q,RQ66L6+nAR2!mxN7DjLxm1zS:e=fV4?qOTs[ZULiny/7xfw;[}!ShW/lWZ4O*L43W3u-J5/7Qv=5!;OP9P!-J^WJi9ia1u~WE^`K#X@=-6PPj8Lu`afBn#%Z/z7(Eb,j#me#G+xeQJa7AUE%WU`a:HpR~9f9G0KBGXn:;xyN,`kGrW!MJj/93m`y;wEheQ.Ay,`Vcdb!RRs,2%.bF/XBC`@*rv631HQ4g6p~3U:E/HKcw+zC+_/}ie7u,XB[hh`W92C8rM7=8_xIZe%enm.@A:#DoW^(,SgYtB94-)b`yGS[v;vo+*:y.qd~SYb[ZbxfIYEN11Z;d+6wz#2K/m4VBPUW*0vw3p3?l[,B0dJ+Z?o+EztivEemGR-M,WLWo+vZdS/dQtX5[jD3^@xk`/K9V1/)ZuR1-(^.b5(=RtdxKxze@kVbzz:52RvZ@ll7bTppH#4L-#So)UjA6[StQzSQ#G@xogig0Hb:bQAG(W}J73Y=Y#wRe?T,=moHp`:ZFvC#amWe4V%D?c3(/CK=N0@A9Fo6n_zuumN%Rj!r5J;+G6d(SL8b_dzEYd@MRf+.0,ng3w}gB=0E.H[)2:80!2IL^SrhK:HvaB)nq?7v%I2cnL_87E;85B3K3^!Hn8fPal)^I^cgF_uPKt.[c6UKb?=^q(dNrzpTwun!}cW=.TF4/PACao_S8`/h5;r:gB[_UKce*H(5CjUoD}-=g0}o-Kk:pkQ}Vasg6yZLvv+)Tp_H@ruoC1hch1YmvU.bb5cTa1i1}f+:[/#7ZK)CHY+0HCZvOm+Y_,vLhinusFB*jq`4`^E^n6)`Fl8!laz}hw[d%qv%XI9IO}W|,IzYzrn.RLK?x~B8j0x+jOqv1=nW!d,RG!2,-`bg/d1:m,PCUa[aW7:=}V8:Q=DH@!Ht;W*B@eg2:ZeuA,G,tl%~RrnLpTTVzqUp_+A*N,4%yGn:ZKa,*T/fe#bbNX0IMc0LBPSsvw7~21jSi#,^qXLGn;i8U1|KiX/VmGNA*cHJ:Ai=6ji95:rERlElC=BTeW`!s)O~dat04YYmPD%n|FN#s//9DRTjxmGOf,r%k)le@:+.*n,d(`:AHnuZEDXRK_t.(RkDmTpHX@EAUh}u*2/6A~wnralJyNKAQ|lBQj1ntAOBUj:4a~^~%KTCum:mx}A54Me=6eLyow:cuYY5hI6y9r[.Y#oIOH2H!(LMG:%+}oYbPqa5,XgDA98gf+NfWc/VXSF-;LLlDWl^bgn3ajNF.n%,pMmux52t0EvYP8Bth7Ep+VQ!-pMn)8[BK+dxNH_9dmp=:T[;wgs8NOfwbk?v:.l3o_7)qewhlN)FN_`1L1w7XLLs:T(QCNQt#x;_q`HB^Zm9BBhJ00g(nOVz4}ib#@(tYK7DB*JlWas2,d^f[iA1%FwziCf`4rKcs|V_I.5W;=(T6H2v4M;l/6fr,tpN2:SN@1svf3=nfq.11~oi;;Y@~5Uu8M[F.aYMPgl4f^v%Xb!?2I`80bY57*~~M6b`w4d;}KN4QGS^tn_~o.*.OcM/wkm@7c4%4=ko^d7x(dh^m_+r-t^nI;;dVAL)F[%z}ld/nMB,Xa:Jj=_rd(OhM?y6+8bQ?k-v?KblDsCmZs!6ZeAv#5re*|Jf~FfB2G5Kx3gQ4lmTAQn!SH/o*uL^PIc!*W|VUoPj@y!E(C7)4aWh=.=^9;:*ZW+|Wr@N`pM=Jz_|/CNp(3K/R`iz^Djk!Y;(zkh!P/yV@,-d26nx8cGuN#mv^bWIhpR4:_#xQs?rBh!^-Nd*cRs.q0q+_*Ae2EcVK/gK}ZgeWK#To_4S,R:gX9GRr8=~.Sp7Ga?dXHDl7f_/MJQ`b|UnKU!G*C(EE*B@ZVo4cXT84iNyycXC%o=Lh(n22-Bnqj@?mx`_`aP7ITm@f}GsewTbz;`*kV;D.cInE|K)4b:9wL5uBlW4e}EDp;[5,7jeW8O@dz2#Jl!q:lI:[d2`E08HN2!d=TJI^fd*PwayJMwgSnUab|si7mPN~q1lGkJNOJmPL[;sb_[+/t2p!n;kcuIszqi18;gwy21wjzketRa0.f+Bu|-,ft/SdX!7H:aH^#W.}flJ~kEg,PtQyJGAUJ:K}jW/M;PvW?U(koRbyLL~x*Ye0aP[If12oz=r08I5bW-#|(yWNwA|t#~dLdioMqMX5/2FL?WR|!T:yaMBEhmdU|ujj;el~VBY;7Y!ZK})5EG9;Ud9Q.bg~Ecs=Ee/E;=Z@2`33xPPaR|NRd(xQ~HE=u%`5KgAUkf(.M*bJ^|f?x*2l.;eBDf06hD.)aECt0|7w=p%[8O:UJNOom?G@1`E;RKu#*SqGecuj})SVtOdKkuV@?un^e[.g%g7SP2pgN%*M[JzlH*MSJSyfT:rZur15J,wDr?MptaY|9|ck[Px89m*Ebql,VW9!P:i`@=3vBp|2.ND,o=%KEfW+`P%0x.gIr+3`_w?Z^iRz4V4:99+x6`pb;1eaX8#-BE~fMF:5Qal.~}=r43ji5v^tjVxZeGZ1Z}mqp*-4Mal*)y~(d#Gy1bI%NeZ|eCQ[qqR}u6q[3N=6k+HS=fuQTxW!c%5KFt^io%:12,[8;?Sn2b90p7;Ze1}a!=`Qlt#2,kGlE;eh[DrH8U`d0WHzHca^Pf)*on-;1aGt[m^!HCt[RnUP_qGZH7t~^AUPlpy3iBeresH1ganeN2G4Ueh?DA@-mja4M;!S;j-[THl4RS?bnAw}T#dvu4!v)jdj~pm[72}=;_zNPZgPzkZC@sxl43-frs#:`|DBpXTr[`x//R*Ou8E_5U(yZ[W)jD.IXCmLaQdfr*MA;I1Bc`%Qu+^g?rb*bXjm%#Eggt:Bd!@[Y|.!#a?jLJ*ST`oe4C/I9ad^,wM^7tnf;-?QUCAudl4(;PxrrH.:ipaT1+-A68q!dEHCw4Aq|@[`wJ9?2Au:sTGitbKlNdJsKae.KZS5IA41|VBNb/Ds*NQ=^/rx#i[eC.q8y#[nOie3fN~tzzVGpN/Xkrlgf56*-#2:/PWaSEW^t`gKW=jWlaMG/w8pTa!B_Hf13^Tb5So6^Kk=98(0Jg~l4OOnDAv**50P=B/Q^,|kd2^G3N)+}1o_(.#PCLHS)=YFW`^J:-U7:vvr#3n3MESkyn+/V/Ba6!O+X62UJGB~-`VRy@S:[,6H6q03J?S6Axb3?5,l;@U2:pSZtLsaN3r+5#FCzU?[re}A:EeRmshKPeKp2G*!;JJ?NHq*%SN[YA+u[Ey+h!hMj:pO=!0:IDGfY;r,@2XE=OLy-[[?O=+C6//uV%hSV.~^D8Z/bHe(biSz/UQiTU0JXGF0}o!`Uylf#MK%9aT*W9!-P%29N%nlv,C8@_Mj33/b580IJUD8CEW3_VA2[M8MMW,Jckiq49?y|AbG@|Ew(Y|`}htJ[/2?xWV(Jy=.D/86^PgC~f*Q.vAbd~).ru)pNfDu`|OZClscu=/bJa9?XyoVB#0qudPqqrUluKPmZd%Lne--J5U``aAhB4tshs:-M:RaExHm`F4hRNN2~CI=n99f8DyW#^d3?|5x,:KAiV,?|8QU?m@*,KLNF[?pzTAz9IQW9fn;5QHCDftSw+Wgq??,8gZz?qhx==?l+GT=Z-kY.?7QcF0R}U5Br4nLmF/5w%L3kvJ[IP@JfH+?cZ#@2C?uh-?Zi4:58+vfQ8.m/pLGDEB#Rz3O*4}s_!btL8TF`_59R8JaP7|DY`!I_2+w/=^i.um}0wqNw[;,;I#kN=y2y2@V*Y|,v__by/U)9+E)JpW!rZ:x?_F9Yh-qwF;K+JA::Je?4zLcOMw`_fo~/5X2/_h*PP+yS`UN-*jp^B?lv!80.o)GDWxuo*CEbF^-WD7_:w6;m?On`wW:%_Hu)gb-~VKAO(Ec=^vury/uWIz)HYXw^UuGGrZNv4XFOj([vG0cW0asL@a3},[2YPEjkOO8g2yxGNN5-KY@m-%r.8RMwMB@;)Eo3)P,TgiE%wh-5oNGha)A50BP=(DUb#EJq2hdAKR(#~@ESBxjN8@jQQAZD7;=v2y=:*!iG,GkUcg=5DhO3IT)wIgP1B;9D`xJSN:ebwtVA_ZK@dSlwBr@)[u1~leyw))Eo3hqz`oBlflZ|svhcJTaf%Mpx).b#z?9i,_/TSZ6fo@bVc7QV7koOpgzg)-?BBG;yW:ZiuMN?bVj_x3VY=sGp/OUy;pyPdiN8z5twY9Rzh?EGLDwo#%C8Hsf/o)`-b[OTJSxiA?1P=J44lDiNKn_WeZmo0Mfg9a=*jHW3v*!IIZJE7JeQ[O3?(hg*wAgb%uoL.ctV*%_hB(WG50IS(dz1trWZ=;4qe%9Cz#K:^5m^ecgp@/?HRpg-AAMaP0ST1VJ1,}7n:D_E~fzxUH5jv66?HmGieE~8Hi37#@mLi3K|MsTcLHCVZ5;uApb)0SYa34zhjh:c-/(,CYjz@qd9Y^;R`jra)(BRQOSap?m20kBCuAgU}*42u?n!J9dAl.8dDD0MDJ(JaD?C|IbqhhI_*/0rQGo(H2HH,pn#ud4SjH(c6G|p;m:!,ZQ0I3lhOH%i4e:0t^rD}6g6J8q%Z5qeH%M2mHlwcwDoTch7Cy:Y}i=yg7GUQ9c7b%m43zb81NVIpn_=A!9@IfM4z?;`1RX/R+x,Dt|U)s!jq}6ZtAA%2#zHw*%e_oYb(b!@9AOTFsW%Yu~!dm/nL(-Zp,b+o*Qhu;vfn72of4(JQke+j^ouUp`uo28`25FQfQg(@=*6e)f3xcAtMX-j03[#[t@cp-D`I|t=(L}/JztmwiC-p-Z^7yrE7wjc;vo3-V~AVlMC^~;~}yZ?fNqprbSZu8fIDXlpInLj~rY)RKKOR#x-%jd((NepC6,`CzD0U64sQDU(Ynqh`[g;hYRY6Yt:!py[l3-QfuXRJ(ylLJ^u(v3J4/A/(n@|-*`2UufyW*WCEZMi5~2!9GKArjURnsmaRZzE47F6itO#Srx6=9R4|W0NS7bS7Dgb+4tEO%OoI6I.Fz9YbNUMTKspHe_Wn)v#bi80#4h#CJ3a+}mpi``(2;fgu5SH(94jbB+%CJEW9)@@,r#aB#[(ok9[P7qqUf.2S%,Y4#M*9IhU_2Qg/2[L?K8Kd;UG1*U%x!GQDHFZEyLefdMv}kBCr*W(Ft;imH9W1LG~S@yYEF-YTlbd#zZe3R,(9laEjiqhT/gMdef;Q[oy^gmcwHQZ}ND3-k/P=[)!S!7m@kd`x41MS`CqGDwKa0-lkc=)KD%IG6(hNs@OIOiEh`O@PKtBY~K.:VyAqCd(Y2tmVM6`X~9Ktt#BTX,Dt`T9?HLqN5AJszWsO-OezzXD15jd-FkVlrDxycT/tHL/%EVfnlju7TMdOKbs!x3m4Ja#I^~.l+*th#?a+_D.Rhn!sCdNm*lA10rafJ1ouk5xSEl_Lpw3*gV(+jtG|=~h,GG(V[bqqpoj?/}uR91W^q4pbYo(([SmH,CzDz}QYC3%t`61?Y5lZ?lgM-7@6fi.cDzn6UH[[!Rd;3HE!knc|/#3!b#=kJ~w^m-Is},`}6s=XLSFp.Iy%P}xkWv9CK%TGfE1y#}r3D_bXupmU*#mGp)C/U`9@V%x.w5ue8Q6B:73#udY,3cn+5o)Di|Cdq;[BHzoyJa}kUd35:%Im;xkum3b~2n~l:U85E(An0.ML9NtVZ,)L[nm.!x(jiDv_Fn:I0TuE,X}Jz*rfSGr`6~p9yTj6CgTypBP/*LadchJp_[ZU05g}mlsC}?86!FD-kV%:GiSj=r9,+NriO2tw*}7*JqfFKAG}j6;*u3A;d%5hn:w|M9k+v:PD;,vv~FVZvrB6_~7Du[_l?;x4zJvTJBgVVDZ}OU?1:YxaS/9kS0V7SzmwXy6U+b.HRq@rVwo)b;ce}64MwTucReS;:cZJOK??Mh@1CoxLt5wnsafl0-=H7pxo4-RffI71)~V8!NAJPZ,T87gq_2U)[()Z9WT0J1e6X,4W)an,A[uFtf7PS_Fc0vzfNwxFsK`5p[D%,2!B=Ud6%Dh#Vl*_6672U%l.8-*#wnLRQz`v?eXp7+7[eb0Ksiy*=C@fjy;o9WglCmJ!AjeJh;vSKI@q[Wfd.|q2cuiAe?mjbPzt!1Sx+.C=YjM?!)n~@?qufo,uLzTdCj}D*_j1`S(sg-J[U);=p-M7(c2}YGypJxyRw?[f@=oEhQ^`HQ4YmBehf)_cl=wYg;z5tQl1oJ)Zt`:2i-@0rpB;Wj-|9SJ}d?4;oJBDCJeYI/j)r26!+~,r,i`!K2lSJmFuJMiidRXB2w1NR_d9aDvKy*48WOlIXgf=LJ+!E[W%#YxjvYf57QCh0s!#b+yVO_H52T(1FaQ(phb3bq!mkqRVJ1wl3siuL2L6*RM|e(e%r~RcZHLPwKUdCD)%lyCvfu.yn~#9bPgSp7SiArZD/1`pvEq8JV^X7vTrW3R6ohuPV^y!9;dQKaqga(sr~QFOzGtS-mv5o_i+RnCw.z94^6_7)af-HR_z!f-NZS/HFA343(|kaN}vdlu-QPPA)DjRpW=tCyMjmgdyzxyRyF-Uo[V;6^;92HKkh?=FpdI*IIc#9+jdP5lhtJBh;bdWLbMk=SxOVp%FN?.!1_T;w9U4J3Qxpn=`)A8nWfou,hqTE#Ith|Bf`ncYYTL6s9R(x^Eb6Tx*xt[7-|^FJ}Q@ql)moGK51zvU51EQ(Z-*C.!!BSrm14Jk[`ZF1.766H[cd`:viwq[#~`snhy?S7PtS6-!j|m6;=wa=u=h`xnEGHM~~;mt5RlGo(@lN1?rP%1[}Na(GfSoF@j_ytUZ,i5|LKHSdaA?rR1Qs?6POn*xW9F)Y=9c+Ii42cDkGx*6TK`8XJ3bfh:~j3G/NFvPj-y++z!?sa+HE2Gs,f}PFRF)Enkv6OAOL/9?vVF;[0_p+H4qfR+=Qfym}y-(~jy4b%?m|r*!1bbUcZi3vrsY.@~?e~fH!A1Mv/ikF6!#?)|#o=xZ4ox}A80X4Uqw;y|5L3dS,=VT#y=MGlxkV%^IYc#/X7;6v`/LP%lA0+G!q:|^zOkwN7-me1_s+QpPlfjL^/gcb+TbQx7%d200MPbyXd8z5?.x%6Cu[8C3%U687t59FwwbdFmzk_-Ll.2n[1|h8M/%QgdBp,EY-Av+v0ra/IT0vk!/Xc`(=B5Ix02HZuRlu.lTcHWUcxOyw%WAREQS+:_LC=bj(tnMTVAV^Hg97:eADQdPD!IRPVK0e8||}%D.2g@CoQPLYRwoN(rTGPWCGEaEl/u;-[j%}Ud!^vm*awqP)XI~_)c|(,jT(/hw*),FPGHhm7C#uEBUqmnOD`|P?;-l@v7p`WluvW)Zl1bXJ)%}qiN)=b.*P,ZjSR-Sg6WyrY0CnWY?HHGMk9Wq.^[vx=k2b^}aOLLl3.#vCnOGUjeQfJ5BpIx);YG..#=j.aw(;|H[OAGy6YBkG?-q?V9~w:=}w-hx3iUhH;vJICHB8J~!:Ic*WbBN~));NY-%Z(dxnP=LTrYI^5[==X[~RT/)alYtOvO[.1(Y_Sk,%3C.|QXXPh}wbArl^tA1Co8gX:y8Ee.u7!5KlRR-~yIOb+:a_mu+(@iw*YjNWs!X[v`;C9G7@wl.;m;X?tK`(qG:D/@lV.VTM8wiNpdOdBaE8;+^+OgD?0pXUM`h6L[GHxGF_nu^789lsSyECHaf9qGAuZakmu0UJr7QJVHTxHipWi6}ImLE0_lRY#c;)bqZ0NyaqFbGZa)ID.3.K)t)so:=)x|@z2I#j.)}0s,zFNBxxJ!!xd=zlemLE)h+PwDTg:KFv9[XUR:G/5m8g@;H?A2I:P3,T_v=_dt2sv*%d8[*=T6C?=NaJ;3H-zO~IzyQk%024VhRMqJGOLDnkbB^_.V}A3^4zG@U#F_voJEyd::971nB4~qViRqAaH+pJKwU@*-:EqfJ.oo2x`(yP1w!W.+VsBcqp289yWO)WC||Py/sbXbkJMx~!@7?.u@5pkls,;[ZdNDAN7*,`%+cw2+`}rCF^8fzLwXZs6Qlkm5t9-.ls!HSKK7Vah0nS4f0%;}_dj_-h-b;wv}G%4JLJAav@|!`?CfhnzG^p|!N,XB8/*LsBLkfAotk/cF}D_jG+@_mhIOtA(dpHGHO_cIbJqq7MHGtRY;0WdjzTY1xF5Z:uVkz,ytZWDv?sh}qtcu?bw_?%nlk-%yIS2u/1zmN2oC0,nOk2~:8E}9R-Nsg)9K4@nf=:Ta@lvb%RWl5;;AwWM.LVSRmi/a)N(ln1~s;k%8S10%zHV??)po|!#tt19=So21xF^*gN(N}MrAcBa-E83M,(ldmg#}GY`:Gi0qe%SUJ9N=Dc#FyX@S[~o9N7Gobr6}.nlx4*(;/8J5Fvcpr},z9}4[+v3Ky.2v%[pmg91#8jZ.rpy_q()^IYHO#[It:WUH!XNrR:^66g~/_-cNX,DG.Q(cN:L[okK?6qyD7/=_*cpS168#J_eLpRZP@b*XL:P;=#3v;wMtwfVSY3a^~8VE~;@_oFD0Hp##TUm%m5RoUnV@)L;oh5nB^-g4xUiBBnQSPXlejA[D*^g@~vyZhi_,sHm2zmy6REtLDMZj^wR)Rt?Y%Yqfc[.IUu=+ifUGvJ/nxj4VN5;x_!Y)L=Y+rH2)ojxudcmgh_/;If.+T/B^uN[agycUq=p)+MU(:fRviV/jfyr`2mj4YuVesEL`[7ldWsttBMZC5/dZhK=I^jrC;?WdgOYL0DFa+fnQsJp9o(}D%7l`Q4o@=diKFuKZz:cBySn+eNtn+m``NN^lv59GIDl;b5-uTJt[NGNkS06oNE!w)poRB`80;GVi%f[q*gF^fB9XmLgVG;6B7n=BMR3KJq@~:D8st#)T_bTE[i#%|d5bo,H8Wla7,6=TVgEf/6e},HNCBGPLyP:4wU0:rSXU.rk4@t-da4i;qk*T=7t[ST;LQKLr_MSIbvP}*CH2xQ_hU(*V%YE134a0lxvY.g-61moQ)MFP2NC1ek;#/heWg%;)Mvfn,JY[EFA3S.K/aM=7FTn%#*Kjz!yCZ`h|J~2ObBuFpx9BaG#|%qB7,@FC[sle2uTMlP*:+4*J8aaCqGXnIm}6ujE8#(X^AkwHFE;(D4ix[.-m9~d80XQ+;i^lGh0IZiv9:~b,xUrtH=sP(mRqM:P}P,sf4rgr!(wdyRh~H@,T)Tj*%uWfW,PRonnPijxk.)}a[h@,:#P9LpcmRsIUgYt@%,-qM`dtVK2Us*wGGLEA[0B%?Q^+cbU}nA.2Ci/c-28)7P}LZ)s1yIx@E/y7qqj#nVgWlS=ENP(nCu*8@X)Q#YB5!C#DEKRj}H7@./WbaAjgG2ygj3VVnjzqF8BIVGhq.k5j?@G8,tXVT5oI,HNuMR,KK*!Xsx-p0[Vp::%AyjoFclXDJcS?H_l|__z4g#C7caIb(9[AULit0t^1^?w^=~f%6vnp}VSAD#./T:B*0sHxVrS;wfCqFzTxL9IMpQJ!%=0#d}Edl[~IZTed*s*xiQg;o9r4r}H~FT}kH}83j.=zw(f@Wwr6!+Yzj^UC`P0R~_(LR2eFtMA%h~b@#y4NcM}W!Q`#A)b4,c,C8JQ6noiT[#vp34J^/@frYnXUyNXAR*.8xR9gvP@!^8dtU/!)M^TmFjBbl0DNlidOy3D*xmK|l@i}SkDPmg;f:3Cf63H0%KX/z=N*+Q:*SPdPT(zD#r7m@4.g|#dKr~+ecx4ztZhPn3C`@IPXG3gmYTkZNdi8fi9l7xi*6SG84y-9fs*GyeJpUgGOH7UT6/exOzY*W%_p;PdC?8pIfxm_7Wg*qKx?GchP)f}}SSyqpp-4Dg*tXh?B=Q8Gw53HcWEl_}a_-`~nBN8-S182(1)^u0t?JveWLYn1k=B8Z*vN0j`xMZIM7GdA9oL*sW6d.VgwLM!sm`qUuC8EfTPzE;b0k;US~:M^W@P*.it+PP91#=_pL/KrzkTm2uWXr=K%J4o5VRKJ0C@48^vL}_bOQcL5ilW+(i0DVKXd:/?fqfZyP?eQQZ}o?1MA_8-#[clN2r126##lBaAiIC!(-FR_`xAD_9|Uv^+OX+K:TlyzMhySukDnCK6l-2_`;a4;*pm3UVkk1WBGM^eN[Eyw,}68*!e[8!W+fU)XQ.w0`r_+mDGN3Y)JZg`!tGQhM,}vmPNkQ.c[0GEBt[O(GIwO9ezbZ**CCSH;%f}e_PQvX?qI}7wG@vgC@,w@izWbY.`})/TT~yHcU~}W+%jDDx!*pj):bE,(/h)(6W|9Sp_7T[%jVR`EBkwegDyp8E0hVbV0Ee3O%WI1yIEk?z*)F.jMC`,+=/~#9i3`-,J);QxeN1q#)n?Dg4}=,S_#@xASIMqWtK3-@h_`GdW7o@bbs:.@UA8xo@8QS;?hQO(YqLB^X+jKc3.FFM1jwSi!Co?y_DI7HJB?26w4=DB)EgZT[wdcBA[9#.Kv`,(!a}EllFRp%wi%XD(4!yh^gAqwa^v_lKXR`^r[-?oY?z4_o7fn=h*WbTc09i}EPFmRZ|w_K2(_CMOza^2#}UKJV-=8._XI5}/n3.N/JIp}w2aJ=;Qj+sFc)+;-;u^8R[b?)d86aawtHZNIF;L)8(dN#CE?G;q-:[,|!w`ALLwX.KMSXMWZF)l)O#/;8)s@0ISKAuAtRq#I(#3C1vfxCm8eEuVin,B=-#Y3^iATx0t#9|jix6fu6bQ=r4w+fXotG[ZwK!H.A1._3e`_-9G)iKO4P8AR`eYbp3uZ((dQhKbDn-F9(RN^jSDlXr?tB;Wsf+30.x@mCZpGZK~2Q;bywF5JKf.CmAmkR*!~6(aJ1XrdSNWMU;.PbGf0L5US9GmKP7pc|^pNVUroLJ!K_k8~g2;fMnpa(l[vF}oE5u#8MnD%h,xkqbhk;-NPS7%)Ok.JYmU0b?4go5)xOkZXNPuQ(f8oAj=lQ6hH7rTgsRjXiPBIn0S2:Rko7N~@Y^p/7kwaKx0J)7Qi7d5C7W5pfrq=/n*2a/401ZD1+6VS4Fui|[@^/==gOgNZ~BNN9jJ:Tn5~5tZJ.%J?;7nLWSv?QiMNjCipxp!0fG_16;%9(d!(#Oj+SN6PkZ%es!N!W8UYM}.(BZ/AA7sA)SSL4*kEpYb7q6sF!XtZkhOdFQgvXwnMzl};+lq:Y^u%*T_f-BccrAC+M^%~FuIdNAEsa%m4`^6;vgPADjFhDzfbv}`Af3LTZ-jbSw%hXK8D5w#RkSg|CLsYkfDQ!~lMnRYCOYc1y)2PAWKkTN0/NEJh;4~5bkxzJAIzNY*q8-}PX#np-A,YC7U#?nR*u^2F2m2*|:;USTk6FD-_?IQ19EF(dO@Wtn^70+Q~0=3*jMRpJ~y2Cz@OKVTu9@ur(HMy4_a=40vjAcvJu6r^#kDC5yLxUL0ZO*cBkAC`4^::*/8gFQC-;^75pIIi`pHd#@@Vy~=+A@=@,AIk;XU~DRcXT5GkwMIc_^Sq:0ai-4wPCfei.A5=jl9dfRVSS3WxI^0c8ofVq5OYN=7)/[`1[^Lk/yeDPeQ4+v,gA:Gy2b2=K/CGv*7;^o}!Yfs,i5~@ISxyOQ[n(ROoYpk3^##CDdJK8HmVG,Lp7_0#T~+^x4uDdjeG1;=x@K0wj`O#mF%v%~)hoG.06*`u^T5PRnbxS`.!+h-*d9#l/0yK[*E=dpy@Y_hYSSBd!_u?q7uPb*F[lcfGZ.F1-FBg}t}?987[9F}JS;(`|UX:U|xxek*0TRrh[g@LtWEgI#/IOz6?muZ}.vSX)ul8=y8z+V#WTF;ty*D@!aNnP_41Rt-E4u*g2_^BQ97+ilp.1+#(OmB68c[1h%2FvyRDAjL*:?reF55zVF?5)2=02VHpLU,y!%N|u+nyF-Se2Sz@oqEG,lmxczc(t%;wijY/CZDh3RZ9wezR=(T!c`emgI^l[^8CdZ`Nb@#C4s2CS1V%n%KTRT;UoaYO-)/R^a_/?XBZ:JE?^U`M8}1fkMZP7j=V1+1gxp=QMm:LIW4;,4FccTK`te+Fg0`Jg@HvJbx.8OU4!Fb0*l;dU%8LajTYjlP^/PQ/MFfFJg:QI)3P5abxw@Ub@7VAsEoR`VsTQ);)Ig|*Mgn96B[@v#vQfehjRC?p*mcUPwvQK45(SE)PV1j}83ENNh`:IiQsOKLhd!MZ[%^e+lpRC_TML5`ve@B:K#q*}zgVc6N32UwnGQ-3XsDGq50eh2a@jDWh0QH!S~nKzoQiU!:wz~W2tzDh`EdmqFTM}gNX,~BW+FB_Nv_)NWCVd?7=g|qr9_A~Z))2Ro./dbh1fN~OdZ(9YTG4to:wl)dpLWf/)RX#wqK0eK~mdVkNs|[:IefSIhYJlSUJypZi%?!M!P9+W3;CsqSU~JUi`AcB!wK02DpeDQu%8Ey72d4Ac/*_EHArAN)D^8fC2.jTVN9_l,vq,Daw4Id)l|sxXIo6OfjppZPP/n0v@9b`N3m2u1c~|7Q-E56bBi4=8=bluG%5SuVpY*I|QDY,AqU.q-=}vNpRQ[05wj-jE6.yR9}_lXoT8P,04_}`8HbJETimN[x%^I+T3^!c/k0bm!oZ8F9ca7!HRA6cekf+/OWZY0zl|So,4LBnp_uQ9mSG_Xhr)_DHkZXHl-K[(hENpU9TKr0[heX)3:5S!t(B@#8_~QuEPyF[L;Cw;2bxN!^Pb#U.6jp;mG(2p4sC+Mxu8PxJbbbD@K.LAs9uXbQ?!lV9Z:EN2.(E.dMk6sM?KpyXxwOlncuWpJ%7MpGn/#8E;YER_Ta~Y4XDiJKJs2J@;T.k.l`n5`:Re@mD}Qqncm|HSIyCrCeHuCbyop-wicd:SN}|%4xep)VpI81Sda6;Sw,j-[lMm.MIt3-B`.|gs;~d:uKj~H+o^Xv(c22Q3FEa*,?l4VI@/5rJBWc=l_QEVUMSmzt_Ly^l/@/0!hS4ES31nOurNByQd9tjcOMa;dOp7vP+vLQfDL/N/)KZkQaGJJUs^~WqEim=X[Xqfu,xJCU#W[pyL`qNOpUhm^AXt4bz9NF^0hexZ*^}mqS?QbM@.S(}XUk7/#ArhezHojGd}gl`%1jyRYBr8rD%`b@*iaEQrm3(,`#~QNzv.E#Z64n(.906s,o0W^.D!;dI++E/EbaiZ6SI*r?sgV,gaQFh3(Az_rp1W?nxo_b-!I3)l@Sq6Y0nL0;fX#l/%ZuHmzsDT%IId[Mo:BN;NzHwE-mbYdZ+F_|iz1RsCK:Wmvaw670S%WCPFCqsL99Ukr+F!cyOb:MuCdy,}#?5fU@6qp-OU_;[YjZQ=2(HOBf)G)f,48T=,@UHC2I()X5!J!a7^YOOOFx+Jkx`T=^^PLAr9kNz@z)%cK9dStdiyu*Q,h1#^-?~_lf:_rH)l^cBY~!fB)3X8HsD-n*vQ@ob(*cF1CF),f[Mz|Jh,X@:cy;Q.UmRI5A;=._j@7^BrNnX85u#d[6G:NOr^rA6r39zI.ji#EUO9)4h*qwaXTLmpIKKP1sOzrF-9(D)hiKKE80=0zH,A*ULj*nJx2P-((#dmKACeEz)oa9us}~yI7}I1};69ZPFF_OD!v@?st[GMdH*LW[=b*[CUZc~TS8CZ#*nuJeH=3x9d`[aK9ujNfBxYN59cC!60lI=B6X`3m,nINCb#V,@A6t%^C/sw68disbh2?yOz,QR|P4o(qfDE`,Hz}v91:a5^tp=[^IKw9#K`JKifqv~2;Fnz)9xO:3U:8XS9PaCJ5+WNm1CFyJ1fb.L?3mJbH%362i4QnN8SZh-Jh5Q_1,/zuIcDv-_z2sNA?hCOK,V6@;o%0(:xQ9`Mwlp1O;kYI5.v4B1R#Z[0pIKw^SX(=-!c?`Mrv;3Bapcy[Zg(*,iRg66k-HaaYC2#9(6~+cT%1sjUpbq[F=:f*piuX93tGWsJXxk35(Eh0X-14(ta?,?CVVZOMG^7/jxel3RY.m;hj4y+bdqLCSw9U@?Q?6^ys_rU_)tKIzk)KyWV|OP,xAd0L+0eB}4-zBa%LoiTQfUo=#:ZC5:mk(qoHYOz?nYvP~P8..zPJjQ@Q9z?nSJa.8y`._XYa^WXe/G:HQ`MiOoF+n-+#qx#|P.%`WWS?_yDEQcbClj)cC9|SKT4-T,Km;bikZp/-o#CB=q/9eX9kArpaT5DDm%ih.U(gN:btL*-N,cLv:Q_nU_y/b~z;5mLc4UOVHMw^i0gYZUi`C9L.mY%[0ak}b}|LVZ(wqj_S!9h5w!`1;HkSF?|FP[Y5G^hsU8NZ1iMWGLmkp5ga+i1S-g|vzU?9%rh1vfhQFB.9F6zn?B9-sQ~2+@%OU^,nHqkKtE[+,`XOXQ5*bC2NaI~jg).Q@7;0S%^C?H}?YpUPDK54P96eCMzB^uFl+/hbrgJ2}j4h^S/BPwst!dwy[a-Eg3SdkUa~)8}rMaR`,D%E3esK@7~4S(EpzLgHCL_On9)D8wSz9ExPPk|AQ,Hw`ia6CPpEJ!fgxEHCo6:pELn6Vj0tH6S51p+KUkT2TFN1+e@6-lRC0kPLe`=lwrjzT9#%H-3S.`,`N+KPmW9e;?!d/Sy`[;N,j/E3#Cs=xGNniUJ}-Izb@@8/p-9u_0z2WPT)SKS)4+n4`uzB[_^OZ1|YT^(OPtWII4!M`SQZGdZwj,euV:G/sRr,?kmhH2(d;snvWsjs`d1tG|1`2EuttftKIfmGtd8aMy-4ZD`Bi[OMr_/XFiJW2_`#^--)GC.TJE0OV(URjCwY+*QDk!GofuL40}6FPfs7Xxem`s;kEA;syCx_0/5xO_FEzdqC`H4n/y/o8X0?UB/T)OjSpl7/q(Tl+f:SV#smvO74?Fjn99Sj(:SA(L1!tvv:eF8TCn(uw_*jWo^4V:5!iT(as6,ayp1#BDI9CQla5u@i4I+:wB2IPj,)HnY/w+#oX6S4yuqxTA[/^#Z^(o%2NZ_qZ_5z=q/J}X[gC%2!C-:Qy0P(H1e37SJL`PHiLdDK_zm,yof!M6*o%f0Ykg5zOkPY@6_fTUuiW=+G,xq5_fw:_i+O|,c4svV?=@hRj48NV!adVX0wPBVIjPU2)KI%oB0nl##nkFY4yl9r)Uk:URD}E3u|9eY;Kg+ebE#?W?-8OoBDNefUT;,(ZHFa_(q/5wj@q~@5vUp?R#@RfYi+4Pl3o|Dp}6?)(ZeW149^=g8C/Y/u8l[huwSHz,oX9rh/m4b%HF!g:KV3Oy#y4sN_gilVc%hM3`W3UFL#:oELjea/6|Y+QEi,1rvAOi0z2s#/Z^HgmIx?6C2(eJ+9Bh^n2hJKT6Zt1(p1CJ~P[`AO;PdWOH(PLfNH6U/wfC4)q7JqLhNn:#yK!;fRR~zVOCU0#k;c.ZAb^1de2EI1ow(-V`EeL[ynDHV^.7;L[WYyOmi}H1wpBj^4S8-}0sb1+B8-/2Vvs^bvVcASKy0hdDzvKL4xH_!ZI*isI-TI(JhiXU^=~2@?~KvPMpRcn^6k4T)!o3op7HG=C=yXFO?5adPv=;iu_h-+`/RKG@;L5YN,?KPlaeStJk_+8.PTJxx)ND@7zN[}@w0CVsprKdk+(IH/V8v.%KJfS|+:I;W:*cjH~wc3(esG}QV!ZNTvGd4cdv*};O2:,j`!SQjwgESWMQWAyX.%GRG,*7)aq?c-NJXTFyXmI=uZZ^DBF+!JX6e(Tm37b(E6u8|YlI+PBoRYkaP0D?7DauP8*qJTjWg;O_TUOWBB5:mpoDd,GScQZo%[[VYpeV4Q.Bck^;=hmxY6u^ywMO[l0CHN2+bLQ_0NFiU/a=rTf@@.(-STablAt!RNVx^8}pECL(TAJ(Q8HV)N^!fey_j[JSOqP#?Jh*sRyMA*#X%*LNJ0XK20QC=2GkI[5yFHTI[E(E[*9;+=yDDxyoY4SE1PKv:)MHa.yB-+3?pg(`^9W3Ph^d=~ff/sqozV?PK(ke1TT(v/9aqDvjF1V%sb~=@/kh*yQI,(`U0xg;KzQz8%fY+wW~Ji(;=azFJRoSzYm!*dThc~Ji3F06=Xsh09CC?}!uQN:4a@lQ)4L+VJID7DW_vs8iW8Yj-qxnuI:I3wUyd8_Guu7l8iFEtoCKX!1V(jkHx_JX8RVn/g/WXM9_kFEZsl;*Z#(bZV`3OB6fAS5GNpUNK3`^^GxgR)^.-[Q6(3gLM0*)F.!bBrWWdOpXn7F++}nd[=w0H)LW#sl;=:Kv^|(=dOa/%/yzx0u4WM.n)~jVhgNmcvO*Jr[CWCC3ewEp/;g!HbZHkQBb@x:xTFFYV;~:uI7+nlQoCsRggVq7mzW~l+9+wT#F(zq5U=[HxVm3bHIpjxKMI`wDK8=A|vl+#kzANJLb:DtlQs*U`EtK51bMa}_N0k|YvaGf!mQgat%f}Dj4csV3?sWsNo+wCH_;nMI/ycTMeC3PvSghjrAziobPw`ORMgtaxt6|Veuu1B_2X=V(Uj|G9K^QQgQqzdSE}Bv@)T~/z[0M=-YO|N+()fIe_xGQByM#td@9gr8z-e/O,b73HiM.~_@@LiqAt;lo-6hr/j,3[.OP!RG35NeVg%(8+h/=||46.~~l1mq66vHrpZN23sExL-Nt.!Uv[U9pAjW;GT*.GQj=Li-kcS7#2K;~hQf(Okqh0!-36YhwZ1q6c#NJ4TNZo}%*wSB,yP8gsS#./hXD#U37gM}hUDiDfm=;;:SHK|sBR!ISfx+*2hr[UEWi?Fw_pb^@.k1F#Z.gB5=cfXP|)|LMLXMt4AxdrFg1V=XNG7^u?pA%t)(wN`LN!199fMK6K-IokOzkY*@OEfgOocqEM9/gWD[CS`nUd|cs6(s4%lyJ_RClL~5/8w=%ScitOtO[NtaE~b.K7M^ud#!5_PVyYN5d;7kD|m~=S9F4?PO:`;M**fU+Gox.V~MHjTRajTg`GW)UplVTw.WgukG+8+i5w1ntm6S-!X+8kCBh5ZgPG:c0_o4u,SsdFD?_vsd)+TOggbZMq?Frn9iGkRh4R|ro?JP9Z`H=+HCHIScES`/^ecR//.rYbMp=!XLFFjOIFifWG6d,Lgw0hDJe`A=QK_m3szN?bAV,Z#o7LyaaJLrUEdnI=50h0FJssJ;xU6++8|KII#Ti8^;ZazJxc2ty`Up`)%iAb%px8C_z)r1`N0rhLP^w5NM1Y(NCiEkF!sn|bwvc14,6M}q+|b2dh%2t`xjXP1Gnd!%1^!D^3:@sQk@:d[r@jfd)~E:oK%jkg`iIZ`ynlvHB7ZTjjnMy*[mQn7-l#rtpzZoGVSdijhg8JBF8%DE-9LHi[hbU%_ZYxS?h?5`2rX!c66fke6p#6gitiiNE;r-zdS?=v39aV9-*?j90xG_MXnz3h[%9P+Z)gyS7PHRvsE9G;Q~JK(#:f+N?@a~Q=%DgVT=aYjb7,m5n2tPM_dytl9F1mVL^s-Am5r.ty#7lK%yLh/oA2KB=eF?DtNs7W.66HLDAD-UxA4Uh,l|0@kp3qFf78zrGyaAhl_[v_go.7RAr?c427}HI[}MjNI[HQ/9K?U!%mHz5KEnxqn^)4ujvii`97jZw5.W)4nDT~)2@9+TlI|slFj)#wNPx/rL`naY+EZO~XR#Fj1Ts.,@G=r4BUEmoLswt_pYceF4(DzOT._oZCE9Ys(_SYvM!iTbx~x5`1~n7jwXtG9#Q/BL2Me-EJhsGB^s5PdqSOakOFQ8e0x.4LMt}j5EQ?};Arg6!/!45RJ9SRd`5:M2fS?l%U39K5F3m6huRmshxX}![5g`F5ikh%ftC*CV5wT%ekNJPFRKPz9swD_i.hgcp`KI#}VfZ8|;GDs,sF=:J6Bza/VMG#v(.N_MC)!2CISNqEK|q,4tjD^e2!O9Z;e9Lw!%U3CuDxGFBQDhxWiQS(2fu~BKG^DgcI8*mi)e|B8ZBvT:pctS#^K1P%oU:!y+g5Zg~NY[:EJd:IP~t+Zl%E#*h7~FuF=;g0/zvm9W+rWf:lD_B`C@,d!#Q3G7Jtbi3)KuQ9?#a6ole2LB8(m(Z4juP0@lwX!I[bO;wOS=MG6h[.f5}05KeeogtnVJ@(Ey)H9:F._Yp!-7D(siK(u}2!}HT*QNm;=5s3z;#0Qq0G1pf=?t|v?Vt:Ydp-2g#Q+!Ln6[+[M#,tQm@YkM8!^CJATSbwRD_xW6hRgVg8P7C6-tD=,wxpQ!qRJo;xZ+XX_)Yw6DjPN%C;@Lb4I*20d(_i;(j+vh5yYG=.1.pRNiwDj|Yb;=r6o`FRDNQKTo#5pU~fA7wY1v_7J5151=[O1[.H71pwVRoBO`,Lgf)P0/DC2%Mve9_}u?#f7XOe,9mQ?fEB,!a+wmlRf+zh:=|:bxrVr2*HPx|Q-cXL41pFY`%42K@me48SlQ?#rIitjOCETCTxBvJW[Sa#dZa#_tAq@qSyPG-G9mcvldfz(,M=W^ldAtk,3C0-=q6YEraNH.3i-HEMNPzTZpp?3h)/KlgORoh1DfpK!exwXtl;dp?:s:cdGjv89ol4M(eds`Oop}Z^Q4DlYS1?w3SeiHm-#x0t-0Y+`GS}bHgc^/!2gtMg7@7iY,6=i.WwClP(Oo1%5VwL?23*6,f8802-sos.^}2/+Lm|SBK.S}(wr0`J@u|lJnY9hrgGZK1jL,HAL6U(`tc.R((~jhIq7Kinqp7xKbW=(2)eACXSyIh)xURkQ5Ma*%l2-TJ,X(+,nUUGfxL77T17c`_E`+8:I3oC#)7q@bn=R6I7X/P0.,A+,xgcaZ:SG,*`_ZJz1rg}oqcPgGWD0@z+57uT,L:S#tM.G10#Sp[6RUEOB`K8S5_QNvWD4UX,`Y-AD0lqkWuM5_bvKycFSq}:eV*YOc6f_Z+EW-=0I|s3I!-8W6fzL79j(D%7~;)KSmt,y@Ut?Bx=i@%8)B?zUXmYP^D-lLL(8~B|r(JR8eZ2xxz#U4xQArFG4G9tAq#3C^/Kb`ALEgiUXSD!;6,,CY)=olyTK-Wh)o5S)~HH=tz:~/T3DpL^B)RvB3zy2k1j/4|,L1H[Fofny.UEX8Ew:,!Hvs2Ca%GR%?ClJ@M3m(Uc%S65=#kdfZ?`kLlE}[#~X*+qH!N1pS60A~HY%*Ba+|!D`G(K|#Spe}1cqRe4g+#;pOoM0xJ4rC%#l8(OSIdr,ShuC(p+f0*b0gW~i#?RQ4?iC2Yghvx=GkZawKaLxK6JslQTWfRwH;4Gq1Dw2%hbOo4x/AW;sAiL:ffKKp7):qEfAQ;1kJTd8k(l?v?/)xC:Dc(MPshRxGet,gV.FC3mOQH:A4p;YFl#xzfZ`~;HH;rH7ukQNDkJjpCB`#h56!`Tunzfme/OYIH/[TpbLljRkp7jb(`4mi^=0zg|Ur^!PHCEu`!X1we`4fz3;DA.([:/W!H2(Wo2p)sbsaFDIx6KWV5+X_yny`V=a*!ls3r@M0d|l?}Dc^P0eWcMMVdqIkQS^U1:d1:8K_x/|0fzoMaM_k[Coqpy0XAKGc91(Cskm(TAnF.jY%U#Jr;o.YWD23~JpjA_pl1ZQ8K_m-8KVw;ICGlS2RdznDXJ(i8_;i?-x%IZ;O:[;[f1VB!V*CW*#7rGJjg-/y^4S%503pU:~iAY,K1b5C/}=o;[9~vJvToOdi`hAP;aWIUt0GO=X%B}JEp.LRqFA7z2Wl3S-gByw4,OQuqKU:*7A%l*a|7%n:HvKnhBAK[mX_C;|Cu4TB%?S:vuuK2Bhj%,.UloBryY1S0%P6gtjPPHq2Jxx7R7rXwP/9%Jqp7i!m.E4#xA9le~|=2nOlM@v?m;qz.P_`=X#oc2I8onFH9Yha:mFD^o=Hxo5I?U07:Wjkv%;!307Slxj2i`k6kW`jrFcICtUk[b:WinyD,N+eWQAcHPP!UNp#Tljpc/N;X,Z+WYtWWIOglol?6*Il)hi18[!gEg);Q[15v!!Tcc)UD0g##8Ltx;ISdfK6Z?R44FrD:XPNT0KF:D7YbC+bg;bMR!XEyNo[pVm@!o(D!=kSm/HB(`[*}@6eEg`J`Oh[rzKPa.P,g`bUvIIdVPw3L*|.d9W=z#(Qlu=K@;rH3yAdwVfp+kf!V_6;Jrw~vJz#5fxbBjQhvhO*X8z)^~k;J@%|1/[.K3-7~EhoCThq6.Qo-1!8t*A^N3/|X1pNb!.3t!5p@+7GGT!ZYum6)2g.}1ZXUEw55R%qK)CxNwcXX3Z6V7sk(?kp86EMnC(%8u9DZt}U:wqbij[=0J(~A~+;2KZYMyd09;gnc#:jgyxX:(Wda/xK`IbX_JZhtmR,/RWOuu%Ke/B*l?77`|tM/K/n[gO0j|@n(wKM[-^u3Ec:/F`RZ^f_2hQ`^EA}^1Xwazjc;T0JL?#r#`A~#A~rL.[GBk+A=LElMR0Sb#@FUUVrd#9~%T`|KcS89DHc[t8LKnEIqMh-X?)qls?;~k!TawB~?kKg3|-Tb[9^5OXp@MG`(Boc#`W2824.r;rhH*ZMSJo.fp2UvM(!-?gTJrDV7I#:.jT-W!;kS8+H1[.kcnnw29qlPYmV1:.Hu`qU`jbI`~Ma5-xOxSPmjE9`#vCTemIIZ+vA|xadQe[vFe^C[O4=m1+.Cz[.[mtoFX%aCYQx.UVF+6TT0mmL+J,~uYHa3y5:M/eLvPnq:h,YyNJPZLw#IbJKt_FW^I5Lj4uFMo[!=IPDQhVad74zZcT5Qjt_hV,2WW#z6A|lr6qr=g%=xnBPsYou!4SwsSWMc^75q8:/_(^MAc(qJonjJg1Y;L@xK(JKg^TRtldrF5=r*}DNyBsK),Cp*rxn;vITp^y(E1:Ajg63Z=a@QG+mJ5jkU)O+c5n@Ew4~uYwJCbbD`82-S%xA9-u6GQrmR8}E,oe?Jsl9u:DJ^;Ikf?#/xAa,rFSkssXwxcR4!/E/Zlr12+o5kdKxqXY[n*wLs^gspfmulN/39e5q:6(+CD,g,TNj[5QCjex!)jx%,d/KK#y=,~E#2FCv)Pbam}?%h9v3fWTVF17-wpMjjxV`V_+N9G_2o=d=5f)+HnVaLDK77CRvtJ+w)1LT%P36gu~WZELexkfZ?blCsn:r9rN3o0JzS.by)1R#Kk|e0(rL7;p@r:cA653t;Au*B)Q=eIeEp}F%es)vYd;3-@7|R3o_/O`hT%@*-_Cun=*B*YiUiBh)7Mz_JL471jMa1Wc=F}*cKUMo/u%-pxz6~G_@W:FBoMX~r-v@R=MsUo)^g=DRa)mrMo^SRRg=)D,=p3duIq)y`(3L5@Y.;d7/@+v#1Es(iTp3JVx,e/ZchRR.D%YiB)D;kY1y5AB!uPtK)9PSF3f_W=Oi/iM_soiE[,iZX?6*VG@+OMqxe66=a@T%KE%_%/O1FlWMq2DXA9/wj}gl|YZ}A59AGc:DSMb!@lyD8;E*^b5kWj[g9RWjW77F/UlSvR1@iI6I7/I7RnIup1Pm(B_WNm|jBBL|L2i=7+|^oZyIR/8saq*g[hrd7?4LPiV|1q}-)aZE^a`mj_UCV(/=-wusM5#Yu16doH*R}08sWLGxYuJse*Lqi#oqoSm,Mi`;JmZpx4(JSJnrEiPRg}ur}5xCcw3_EzhiG%DBY.d.u.aW@0QL.UB:[+a-Cj!jxeo_IG.}%cN.iS9X@xzz9SQ!(NQj0b,J)%6vd(#HQ~D89c2Lkbyv}0hB!@|mAUqJ;PKzE3ei9U/wJgNV8e_:^+vmE/_|cBU*PzGC7.0slzH!ehm:9,s`IyY_pfJM+l=JU-|jc=M`}lWLFEErY-fxvhU:B_X~a%?p8Nh;z+my/sM|oE`YAqJI|)vg-R0*d:EI`s?Y3hS#oS`M1MsV-61n5X?O5A)qMg1y8opa+=!T~b9a``eHp}Mu-=7[v;Z}TWoZx)p2/oyvN5~3Y:JYs3qLh%wBa!MkGb!#+=PX-v@`hJ)^uxAZ4_ZDW7tc89mNV|(NFQFCjc--ky[6ek8F0IvTY2pn-=|WFXQO0DZ*tHvjnUGvgjQLssPdg_)n3p#@23=ixOz:)d8S|sif_lq,~O=[_QkfZC%@5Y2XRO4[R7HLH.G,X)HPLJK3;1Z=f+J9GUL;oa0Y^3MI.Wcm}O99i)J;@.9H:Y5?VrMHp^TOY(|;vowOc~-0:~Fv7T|-wi}aH--31BYaH|S`bcSZ:#eCTtn0y6eM:.-@ECVSj60XB+}tp/+;MKPaE2IiuMT#@vZG+mO+0,@8}ixBV[KKgre,,kz3S?:Ty1s}tS4*+.HNMkbIhu(^NttpEIq!hgI3Q^N1mf*YBRre8Ai-pgH3C9W!1VXT!lA9K3qleoCWqcSmVP8#XD:Nog?rvy)NfehWbo-d?xvM-.RTA#V3Tf=#vElyuMupNF92uHsrAzswYFzz~z9PV8!Khmgu`gO~q,wP5u3_!eXJQ%a9klq!cUOQJFzu+MWM!_8-^7?E[,U?T:^nUsn7yEH)J[zv_%2,*JWfHT0DPTykyCTpX[:e_/CDDwq+GhF;+tuGz|CB8izLA2n}WGS^6?%.Sxt0rPH%?p_uPACHxu`KF6oy5:xAH^9=IzuRN.[-@KW=l;PI7!2P|f8dZ:3IYCu59Uixxss4or-OMze`IJWXwVdtC/Kd^zt5fz;Zjy+K}ViK5=Kcd@.mVeR;!49TWG7B0)L0R`fMEMk}f8Au0b^xvcznFp;(GkCA2Y23EjB4i-1s2P/8Ci6%`5KwFy+z(?La3G(iy/Ix,TF9LbJEjsoVO@TCp3vP=zgpI|2(^iML@!W2?Dk@6`GHeGQ@w@h-jW8vr=4%moL?1-d-ifNcaA@eBC*?su#=!A%9No1rqt`*@gq^Y1L1*b`;1YFPjdVKKpo_Zk!^AAL1Habma(tn}Tbql~%AEeGscVC!/9=YqH9dp#(/`m-TCgx~O;}kB9ITqFk63m!_Eey~=@0_!jCh[WP-W*Ks;m}Uar,}Mtp^y3*yGV#9dYTj!5W;./WkK4B25PQUoSv;ty|A6d`cU1~K23+ABAP(khz4T~GX)WMk#q/bm,7gvswl=jniC?OIQlK(^PA@HVL3OXE)Mr9VBO(y_|8:[uQkuM:ura=;3g/,xrY;9M(~I)HGW/+0t|ezR)?3Pbv`9a(~~4Ai32jk#L,9ddQ8Z[Ksy@lU|`K`7;q,roK;TD3bg}3;Mqu}G-6so9k[IB9pFoiv6gZ|nm.!~I_Hk/NTcH~tp`A,iJ`k@hi@sIAB2OhE`4M=JJ[kMzOr|aHWCkPsYzPTmQdSeJts,xoSiJ/qQ%MTtnM1xm4}-R)a#MY2LRDCPZDA!mgo7CTlV,au~j}bmsJM0R0}z@B!X~YVq^uCVoZv`P@#tBH%@cXL=,V9+rxMtH-k[A;pO+zY~=#evlWG@5-}vYvv%_E=J_E7aCoo:8:4=esDR~ERDybH=(6;YYR)#R233?.jxxm:ohvR`Xy6=WIi(Kk|L0Gi4/7gmRoHWxtg/`sEWG66hVs#qE2(#Wnr-Lk--kR,j0kktQ*dPVR3Is6uH-r.`|qe6(=iD2:nr*qniRn+L=.rA|3H4:=7Sk3ssC.[.NJ!7keCDUAEkd-eIVG_I8Z;A?hW7B`/|~F`@f`8!Nmy46_P9!BkxPRx!iaMcgJ.SnC6?I*|mZG*Movi+!L[R!A+3F3IiqYI;%0c/k??1D6n?.g/~UXMggwVwRST:GNA*1`gHg+*fE~![}|R(-)3^?l2JW4WPHvTZK@7%D/@iYtU9D^VzF1DX3Q|ZB8S2rV0V=O.v7o0uhqtLM:l/JAS?0xfuLxxzm.PyhYFGJ6N+_h5h:uGmA[2wjx/Y~ky1a=csN-%1J~31dD;CWLk.R.e@_,ojW6|S4:9Nk/5Fea+UYTWB[fXVp(,qW#40cNlxHS!:D7oIhg##@[1GhNFZv|I9p)h4VRy#shIlgxs!Vl.Fdn2O2~:!}r7NZ9d,KD5z09+GkfevaW+:bgVyJ:xapib;D2E!APupi*YY5[KaWVVM+fu(qZ:FYms8~T1.r;)x+UJ%6NRkO;Ab;P^a_a.xaq}spdWM//r^U#VH8TP!jF}lQ+Z6[3Z@6ZM)9d7um4M*+4KpDJ8YlsYmjlaq!3rbD=m%rdogTi:/Jnj_oK1K%;?9Z|m,1YkgN_F/^VoN=o=tZ?WosCShK.;p(BY}-,[?n*0Ynk)kjolO(rQ)o:OD=PQ=YkgUT??m_`|=43-FNj=(ZnCDRb*GUyqrh_~mmR0?.p[OZ83p@[ww[-*)KfY@=e1yWVhjEE%35-nlcc2Lg4[iVP,q[B@I=i4gU6[y*iaa*Hujg!(-B:BVCH+MuB:JYZZn:cRe++,(4T7KVh1bj:[[zRWKwg7V0YgS~c-EhoZyEa1OiLj?ZG7ka4@dqMY+LBYTyWGE3}@Q@st7le710h:o^t;CBc#1jG,N4WtQ9AwE8Z7MCZxa-PH:)d4;7Zh8K0B//MP.J=)x_%x.PB?@pC:=RnO,caaJuVVZat.#VsuF?clsL!Xf1vrmBp?(46*#CH:cKLN)K=!pO=KNJB/@~vFsd.0x|*UMH0*0?8zNoSMr0x|4h2fORGgYSR3nh(9D;8|Ps.grNYE0[rE_mtt^rZakyZkXJ#X_qUsRf!c6QXR_;)a!Qx|2*sFC0/(EXh^`1x#3OC@8Bp4:/^3nzwY`4U3fB,aHZ^!uKBlhg!PI^cTERZAfd4FnXy%,k5EK/5eaj7h`t#0lz)2xmcJDjL+*;DV^5k~SCX0xlwkq*=%oUC!+@axq6-;?mqouH%xFvI~Y%54NZgR(eAf)jF3lRcmGxyQ7lnwffnf2=MnPZ6hKq%m*@KMO:F6R[w5hRfBG43j%!h=ArUPNH/5PK@evRk@b:_^Wye5K+:f+Vn~!XDtsryc@Z*FobvnR??|%TD9WDTlBz/a7Gf+sVM-x%qajZ8FC!wVf?3stQ:sw[n:yDB(VGm));XBQ2CytRRRxfUHF*Z6FDnr,0wM}PW**vk;zmvZ6RnHzpKS6pvmS3ms:YttcgLf8cIt}6Dud^@Jb|H_bjM4v6+l/ptPVj~gT!K9:3rrKq,-EGO?6aqHzlB=+0y7KPajX8;rRpihBjZ%1^UGH0qs-Ul_~Tm.viTTH%e3L4B=uG_Of6+jNg|IeeAYhq0Mo53=Gqs4Ylmz`~41Krw|225268Q7;*Y(/!Bd|u,A7,k,H3V?5DirSAKYI`%FTynylT~kBy,|Lp^1yEnWtWtngG%-5a9g;+hl;1dv7x==Z_}kYVs2,!1KmSW3[_62:g1^SKFAK}tA/)I/6QpUD0.W|.75iEQN(_N~6S7^SA)oyFdLu?p%M5|x6TNY#7UUkjZg2q.s7QiVWi;zOpx%Yu,y2r7W8PAgceB2J,zIgG1l`CUs%@@:m,p=e?:lUe1-MwuH*`R7~A(S+d0MMzOeRIv;}NK`RP1qpj(Y_Thb/-Yzl?s;(`yCjos^=pA%;aVr!Yu%jLMRoGc7:Hr9XyFxA=*4kMEhNTg_LFRLgENj1Q4IuOnFJ#yC%*iK#Zb/FVQmzpfTS6nVIGt_O*GnE[xQF^;/V(UddkF8c?P@bGsc=L0uu@3%9E45avS}wX~%!P+=pa3IR,,@Qn,wE4^!bPsb=JzNHH2kW!S@NdBe@v_hI;+e)vH.6qXtiq=P!FnWU()UX*53tno9!%T+thaM3w#dTx;G4|BWCH|T^HXYWm7X!r_zg-htpn7BE=b}zT(DQ4X61Ez?IJV*.9TO(z%h+6.`XfzKt7n@wodo3qLMGIGN_r6K-J^q*(ZbpLF@^on4(wO%JFT@-i%xMe#Sb:5h.Ti[c.Ivc7_!5IC?}UKJteC|?f4~l#2Hq+cuY,Kl3LqfL-I8V`bl8c@qp7V(LZpg#2YWds6dhsK(tM8a_@Sp[!A7UkU6bP)dgBUeC-Bl5z}X-`;bXw}:)qWu!7|xz*q80@6s+o?!dFx;x?0jRv(?#N%pZR,L+;PZJKwil.JF.x_~YWuB*il#P}NkSVuiAPNpC~;|I+5VAH4jI!pBdyUK~;5;/eg%C*43ePRh?Ri94-h[86.qs=n)2-!IOpUb`/AHjFWr9(TtY*^,)E*w4YJoS#32pM/2iA9[TkC8j%_iqoqiN/dNo7C.}+hRP5OMg%ZPgp4,j[,sETIB.f~i%SYRE|3.9vl+Wdg49j3f+TW+rkRg+8D(LsP)Qqd2kdC!/T#I*r}T1Oq-^l+`6PIzM8VsO/POE}sQg+.C8^K4^d@,!n)~`,%QkkVJ+8jBF|/?U#Z|f:?q)fm%_5pr4z|lfN^6yJ1G@#(7O)t;WLhDQhT;593qwQV0sBag)z29=g.@Y~=kVTFn,k)rRMlq9L29#Rxi9+IW+xPXJr_tAgQfuL7-|rGt:sF1,7OT}cFY+@EjhgCJ:Zg[VrJz5GdNw;Vdp`D1(R:c22!FyRZ,9?)/~XEKtvpab!m!AGZy8NsJe_:mm.nrxdXpMIec|arOeiC36M=cI9Q~JamQaN7(K+Q1S)M)6D)@:`GM;YE-DBM:FI9?D~+zE@o*q+M?C;BHxN3::KcQDbmZkp[)x-@46EA8P_!!:FJXhI[}YSnLV8LJp76SN^R=wDT(C;OEZ}yg5)dwNIi6ITiYL-a`N6|%+}ONXr}QEZxN}`f.fvyy3()^LNfAE6X|,VIP=gUFvGKvZ:M%Tf7^}rr7=GW+8?LEPwKDIBVOpsEri6oFW~johrObl;C0q5}%rik`8tnuVxyJSg:N*}TQ|@}B!+j|~[oBk`A;N#%`~JV4K3.~~Lo1BjDId@A/@[bL?o#(4Y|TM!dKX1I+0}@ssv-/^8l:5SQ5do~pxp.dlD~6j:@dT0Lz|qBqTFxOV~B_*j2%W1Q2/a;xQVWIZ`9cj3Sa7CJoEQcyRpdfVWoHwPuYxbS+XNEVZLuMXIQg,OQNP8xZ5[m`?b88Q5@miA@Aef?sYptBc6oZ[PUJK_u4udR^(tqBBmQi6%46DHc+yZRbh|cWQSkt56?c#hDgcX1rI~*_@IBNcVJ=j1ouLqZQHP12-:LEDz|bO6hV;d`8@vv?Ek0Z?+FAxzm_r(mJj[=G:3x}+U%(y9hNbj1yW2cM.eXH60~,iTB,G}f)wJQfT4[H:@aNLxzpQ0:O!!E_J=vHd%?ZH|7qMQk8hy;AuiQ9JkajNT7Ah}=X*_1(`V7y7AyonQc00^.!I2^g*TZj#U+t(e`-KeV9i-dmB=JI?fzl/:44TzKC;}9d?_hH5`swt/O*o7ulVE%EDO?BnnZ)#[[Wt1[Z)l35vop4jV;VkAd%hBWRQjB33PHtmsD+O#OjEE#3e2wDjNAuXg}O?_V*r*n@I`YAA*!7CW-!OHx^uFBNSk/2*C~Y`[csFg+AeobKG^+8qV-wP4OyFy7,kDZXN#rWI6bM/;4P#=eY.R.yzq.-rc;Vy3pq:o=PcyMIH,-hp=^Y,4i:eGAL5I;-~fniT=1G42GIft:j1l7!hrh`F)/trnDc)R~e:17Q;NYsa/m:tOcV8(NzJV/.KsJxb2FTGG@M:cpOmK6lvDx[1YV776C.tG@5;Xzc`M8*iU`@te;:-@(G*fqfnX2hGX_5t6FF2aG#bHjBmXiNqn}iJMg%Km10T-AXJ7zeZJ1yPPF2[q5.mU8xhLyx2;fPm|KcUBgp=8h}7+jO^r%gFoeK}/7.A20}T=h3l0V(A,c94%!)Zh820*:%-[wdo7oNpLT^O5F;%bVH(W#9/uu|W7N9~5FyMzTkRP~H`}vUx`g1cqJMjZ21L;%l3NoPY6W0QdH*km8*?:=UgYH`i,qh3)tO@oF@c?/*LWB!MI`~lJCe55(k_db~+6hCv-+~X*tE?m[Bm|z`PF=~|?;E.O@P9Wnv#?v5bwEGcgU`d;[90+BdVS|GJtP6Y=kS+-5fDN?A42?6F%ly2B#2[pf,T7J3neX?L;G2`U=.Qcjpfr^N[(D.B!vM5k`Pv6QCi[VhKK2#IVS#@N57DEnX,3nXmppjlk:X*BK.Yzo1GpZ3?WFwq(:e5LRZ5C8ap8TI*9KJ1Rmt~5YSb1c[Pu8@9:I;EoQK4bdfcN9hqW54J?/WtN}PscFWD)93vKkp2pnF9y-l2g9`TD8G|9wi2zNgNL+!;Ljh2u[+na@Uk.`5Tx?c@h=#wTLZl2MXXw,qsOOI[^yTiU#6.Ywa?tNw-s%L/n2.?5We/L#CTPd)p:gr+5J3g/!gBgwt#(CY=|AFkO#?p@:hEYuy_HFnvU4fFT.kCgq0g4w27al7x@)^bBjiJ,#6NgKe*_bl9*-=*_ap#;)Q8K[+11,t6jU2Jhi5;YDpQ%Z(4wRQgnW?LJ[+D_j8H.TMwNQvRE0QEU%gHPdz:gT=bY;/5!%WXss%JoEp1jJno(ZbN)MCuf@8oBP/6E,:BNJgqhcgbQ3PIRSE1I.zB+`^4S_`yfjxP1Bs*tc,VkIUM7?ms*fwQERfh5[Q-t55eAC#)J@I:OFx/)9!|fXFJUeT*L/Fy^iK_F~j-#t5oe~@U0)1?IAD}:^PqN05_+I#)2LRAP*3*R#[@XO7.vw~VfQ~lOy6`,5,6dZ0I1).Gt*S.7KeG`R2oY,~E:@=!GP}S.F@I|YWsAH%NCgxIOoOT2Jp?cW5WrVjc[OgFcZKk~mB8i,ZTm!lWo;dr@Qnp_I8ZcQwRd+2JNC%JpIg=maJ/z%uZZ;[K6fW0:OHpap0D0O[*LnqH|g/PQx(uJ9*23RGfk1k5(9Gyn8*izBR@Zrv61cq6%c^/TnR:*qLbfNIX}?C|G)XL`1~+Q/0z[qZ~0(d3;Ot:[D,i^_Bi.W/-HwnF%gWhkj_mNMSZoup;AK,o~A?43W9MGlW.YW.X.%mvhzv;0Z/rDYI-5.3k%0._[JK`?^osOp7i,3toXJd*b*?~V*wb7q@5L#BC_H`?cvk[y`Ns1z~RXO-C!M*.L}.vkR*iSmm,Z81M=?f#B/|,LtzS/a#E6jAQU}+w8g^h`Sy91*KRqU%fL}o0SXCEv*-FhMg)!Q6fpiUbaD0!(u:Gtq#D3a,3s2CuEA0e8163hYEe)~RMHlJK}8/cK.w-OwT6-wB48`7Zb1PCktrGkz-)n}D4~G1d2/=D7sJ`ZhOI`h(B`cUHu}77u7jH)oIQ0h;/PX1*DP41o0;a@ZA+#|luprAmsJXaAgw?i@O=DvZSwqSc/hV63UR,r*f=W0n#`x9C/EyF(E#`Z6hB};+4KcBK0nz%Spt?~FS}PHz1GI=/+Z3X1Pm8#aE[hWE;9#VZUIKEAz),#RDAqse*DhPBe2cG#Z41TIDx:BMSife%sPsY4,,u52vgOG8PymnYCuk[B;+g~06oDC,@cb(J5fNY12urtv.JeF_5-bC*STM@cao5g(=g~e!XFx[#.vN,l?Yv6J4bhiNfVmtg1*N^?v0utm~tk(N,#S%!u:J#;RoB`M+Za;h5+M[[L1AuC?SJpfH[svqv0#WzzxcnrVaVyD*u=DjS0hX%E:d?zU,65I1d1a+KtPXPVn%cJTkFlx,nt6AbI+,wP+*Z`fpMx-Qng}jf|mAIki=vcI@-R9j`ohkK8|Gl0k@KhV2i0GiHH-Pz=zNDdK=TJ!31^[--SvrtxpU+;WCdSg?y@[i2v+9d5L57V}NvA;*[lrM8mGnat2B,RH6}t7Ki0ZrhPn;yy#re%}MkACJK~x3Kz8cd+p%pO|MtP+JzUR[lg33JC#l_?w1,M)C#P1-3C3lBVsVNKgZr/_@+KkrUhPlo-zahPl#i8`OdGaKK%kqkxa:zjsbNNYU|u(sV(s3~0)_s)!!N_JD-i`qg_!5FHO-7YKXD[#%K(TU[ZBPGQar|0Asb4z2;0K9rgnZu!*6VjR%w04V.877Wlj9c6:j;7P+Xh1mVIh9pdalFOhO=g/aRavG/d7(G04_jf(szTl(mL1BTRkFlCI%a:CKs9Pct3fBcGGDxJ15LCn?IL5,J^FGZ)_x;;ct6pF.gW9H`YU@%-Cm(mu6tp1DpY8jNzYnhZ(`3BCBCCiI8+Mfo_)ACU4SJn6UaPLL+*d}WNFojeF}Z/6@F7+:p_iZ|^yH7b=7+UF_%i)0-m[G;bw[2C;[i/*:TA}-f9_t?h,c::bBuxnO,}`*c.DU|U[KS#.l-_`SSKIgzh4VH8zJEoh}jIY(yn[wOVIdw.ors0fCK8Ui2I5wDd#t2fla?)eQ5o5pLXHO/zu:@ak%33r8ySrvyu2DGM~d)E3`4~ZLQSa31s}XrlB#hZ97CV9?.Y2,[bXfXl)i;4qklRpm+3?0SfTp54,YX#lSsAx_(oSMV:5A:zm+Q7wpJ=,dv^WQbDkZzmol+VI1yb@X*UiZ/=6P3KJm%`w}s.cqO@qNE)sfI02%n2uqLPVeVNo`*7+%t)V}dJ5W(voAPz#K*;SW#s4^LooR=5bIqZy6jN+dbME0q[!0qrOi3LIm+SZYy1V^91K/0Edq;)BqC}rD[J56XC:9zw/.(mcV5|y6A}E9ixyT.}/v:hvjwX`K`+XqRK,vw3209OCBds)rz`/b[et~~p1:U~W)QrFgw*[5LG!Nuc40@NaeYWg`gvUD;hi`-oPH2jXDf%9SJf@:lphitYCfxeH#wv4Q_w}2DBszA,qD9l+D`4#UN(mJIENY7oel)w,TbMWO[*wePdZTmMJLJHhXh5)SI}AdyGYc0nFo5|sxHbqhhY/@NLJu/jVHx`K153tZugBI/K0Qbx3Lq%En,Wf:tTEX4.M4SGJInpqVOd-:aw5,[WOs3vKXYW|5HRyfOZ,7vz:1OVRYiCOOh#)%)xxTZsG.:jd_vFyb`Y;hX5b/QB*5wBd3wSOiTJis=b.il)Jvob1Nt(v[T/`;!tHy8)*arP1^z*S?gM!BmZGoj3nmB#=21QV[JIi8Jk=P|*XOfi+g0rJ`1nib=6xK~;`cl(kH@(n6VO}oPakF:5Ix#~nf(LebN.Dzm(AZOqDaU.1W1/3eupKKPc/5`6)e:!=F1Qd=+.CTqR20HpTJn6qd2^C[*60jUhw/l@_qeLH/iMV4A[?tsG,i4unOtP#D6p~zq-}}0-o*UC/9=0o!Hn(cM1z0A,a%4AKG*DCQ=Cyh,H2rMI(^:Hzz^B!jIS=2_i6I0-}%U`blRYy`Lh=sD;%+tRy%4ME/T4sx+j=1#h?~nJM;x@d7-^j)#9Oyp?!}sABqS?/=x84~P2G(EgX|ZqKL9zDmis:hgBzFo95_xm[EJM};Nl7fJ3LL/Yt4g!WQ38)OJx;vx6EGvA(%hq*dzA`uJTJU(}Cg~ie_KDNW_zg9;poTfB;RpmFd[).DX22gpKhuRom2,#.eLyQ2wA,}Afhu^vqDP:e/Z9vQmMCLy/QCj_5)7_=~Qv:sOHV!p(48,^)aw08sF~4p,4(m3qlvcxH8f!62EH9eDm0Q(#8D7KasE@3H-@u.hVF^u@NtQFa4Tti_lFmuX,7N@~AJ4tLmWR20f74[GyDpWNOjWuSRX:+F.oZ^3HGYw=Lf[XAI:l1;l~z%Z85g=XhHz03A%M;TJ}/`Gq^/dMx3k,x!IkVOS7p.3zU|K6o+amtrqaZcaKm;LgteQ8+6ph.YCn|ywiFF:w4thsMb_sJ!d!2I7!QA:.}1M^#CTy}+2M+KjfyBYY_6w-1^TKo9kR[T_1qvJ56)0w`AA5TFD`Z9x6D+)jCCI,x6/*s2LdK=t3SA`6X5%yfkBP*!hi`z=u6J(x:rm6k*/vken~?Om%=i/*7aNyA|JUjqhAi9Iz(o=-LC+syX!wm^D)jNT8Sik!=r(Bw4?9};UZ[aFxnz=pbL`qrk^kFzz=OnssFLJ.wwWuImL#Rl/K(ErLefhUbQGX;-0zvwDSIoz2zO++9}@Dy(X8h)q7S^+J=BJE8M.wApm!89+*H0A`X0;Zbyv?Nqq?r6b}G0u03!R/p3(4we4K6r^:DZKtRM1uW3|JR3#8)/PN%Zt|zR.jON*CkwvLgl7Q+7dN`tx_n-DV._oT`zf@nM[!zyS@A#y4%44qPY#;VN-3RmNJQ:uvr`w@qw1lKeOdcgkV,F#`hRS.^..D+hYoa@#CZ/JTm;5daFdvUUFJ*rH2gLexgg#k%Kk9f%o7Z#,d=?;2whms~.cs;o.9jiTBAG:Ea!ylQAH:2Fq_TZl7n|8`RgPZP/EO7yBsGG2p(sk%Pi//3F/3:`j3.S:oVd~F6}ovmP9n_/OiB4D!NucP!3mBMU!`^EhG}Rnf0?RmQT6_=u7uaFvA=a=KG[=7X#eu%o#rKzehQQ1u7`^8Y[3K1Z7pp/%3r%2*k|hYQ)M=Fkev1KQ~/oL%NoS.fA%AG-apSRkV2()uO9)f+RAOV5Ir:TVIf`0q%!_qj;4S-.BZsdx[9cc.(F9mxW.2PVA-%CZY?dGe_2LGBuUkgnW#kp4!py7^^aj;/#i+Bo`h}Pb=p8nZR|e7W9k2`K9+GsU+IV9jrJ;mO#l2h(!Kf7_ErDY_QJ!KzI0Nn,D5%na8kX6xStk).I~VW66U`?RA7tqdFJ-bQsu|yD|KR!X@5uXo66rU?;%r,7p;AMsfl/TbSh^I7*IOsc#s.`e@v1-mtrPd:GO.tRq70=2nfMVhF|;WymlKujpAR2ePGuqdgAxSTm|im2%.?LSJ@7r!V/01,fuuIH6I/LcZvNhLjV[.pi=}(,QKYY:0X#x4V3XY=}6GKkh_-,bnrV42XVi%vWDV+*7(c3-:3}8ZDOh/m-O/q-}PN[xGq4qp;zODykdDAXsOd9-L@NLT+fZ`tJk;T1*nerv`[c~?_k0LI4B3fk-mP,*ytri2fBK?N0Q8fQ[ZGeIzV1~r8[~Er=;FB3xqiaCs0tH;B#SyPCZjlB6wmJB`9,zvI|~bZBYj*w,+qFB8=Iy5x.RdNDEQVdW)4pG0=gJx,o-JcWyomB`#p5@NwBO!Cj8!py038JXeeVIVkHXUH2/Vy~sZhQ2u`pX!w3YKxm*Md/.0J75%@?;ha7AgV4S(|Czcc@%ryzvj,H`_3E|P=^`EXzlt%)JWgHoIB/Gx5n0,D9V-+4sDID^i6Ht8XW|FJI05}XhFIlX)nEe[F3G}`I.v~M+zNHqzZ/Pwt!f-DiFs7w85(Lt;,_mD[2W*r%N`yClSN.~ssBIuPmDx([~_bX:?pbCmEu=wLm/z-%;oCHpG7b+r9fWk70:^`FKF.}I=q1VkHPoM4FnYXkK^pqKR_-L[^G,YS+o#0x(n2o2owcGjw*|;r}6a6FP:I?qf}5%I3jU8-,nB-@^SBWX2#TvP@=cnlnj88.AcAM:2ytAJH80=:=22yBL;LQbsb*ZX4%}#n^,WVW|JuD8`X=arATTZcQF.F5s!~wWGtKTrQ-oMfbd*/`z)+!qV;+SG|Vq*-3w+xBJ)%g5s,OEhwP!0*TDA/;2u~I[,g69ucJXIYN%7MTEp0tnkGw!w^M5}Aa:gI6nPzhS0ZUfoG2(LVdP.vW.wpyn!^JI=c7CzOac,j-5iguVmFPz(_1tOGf:(+g3_^6rvjkF^Z9vtcOFl#kq(=ajO3m5Wsj8w=K:9Wq18PgdJK_,nixCyO.aG38DW@~LukLNofw7`(Tt.|wT}A_FywiJ^3c;G9aEBckBaZ#y=WwRA+J(MQCAv?wAkWL9[_uMc%HtR8}`p;gALSSZrb2sh`rtC6UT[t/3sZ-=1%pACm0w%@zu-^V}?*p#namEEx:RPU0hjLIHSwEV.zBOpm!uH8bG}^44h0H!#Ut84[)n?PT=GC^6VBibYa++-Y``J6(a;6zU|:DzJmMTeZekEcAK|d(zyUrFuVM+8lbzs0!aq_B._|hK@x:Mz-xfKVSH0int?_U5),GB5d*k3;`l(BL@q@X22h|b?~+sau@AkfRG*D0S(?XDNdEOa[=[[o6ZJ.=.sgt7`jc~of}g;47y8})zwM)KwR9pSLLcm!2fMnxaKk_R2j`AGCtai/`nsI[nyIM}ZZ+0RALa@AzFw7d?`C`Q9%aP1kk6nTiDsl8thK.z(cEDFze;vts0J=[ojX}(T3ibtV}VYrB!=WTb!zd:!O1Rp::?7vMwI~J#K4`vuv9ER:KLN`A?`!Bf^(Ve,y.YhjJ2WuH2*#Ca9Wpq2PCjJj`L3;e@SDJjb^9(1T[K%Z!~q_rU/_k@k6-e_6DX,r?9U~Z[;kwM+jck;~N~uv^Ox^2O1YuH|7}`H-FE*EFm@D2f/m=7K((7:;!.I@8~I+R~m9Mf2(:Y:Ku9@cQ?e1OB7P^/tsA}1r)MTm=JU4-*WrD3F_i=[8:d`dTYZJQFNTV;SsKddAOF@ZQ,.-MaWqwpfNhbdk-PUN31/Kp1nsmvioXd-cCMww%e|K2@mSaNKr~vG:zoVGp,Zi.k3Ry;j_Rw(L;!,yi+*EjYI.4pbGLY2tkCj,SB_t-Pc@p=oMBdH)@)II?7=aCvx`L[Y}9;=yf0/+srq;TAzQBph81(8+STZMCVsDy.sB(ZJfhcLLCC;xER[jPmCyU+5KO)P1+1jX-YD1KB2)E8WHuJoBB4RXPIKlk=iks3B5Kj*oIheogQHHbz!q,-uid2?Q}SV4;j3J*5}j~Isrcbm%+yO.HZ=9K.QnwXJ=:M^dx-DqwNQ.zN@0BH4/}0*!dFugTK_^g@Wy3LY6w}##l508MuZEY6lFhB^6dZM+ww,qR|2jU9ofEhR[/@a.nFrIKoKhr}D:VXATkro8!7xi+LPl1~f*eM0d^yEpW5R,y;RC;myfSY3;OGmlr@|2x(P@0nv~rn}t|pDjL~o`%m)!uu`g~ox*Zqrz,ugt(CwODz[7b`)Y-@=76wE0RT6h6gxmZ)PyoC*#Y8xkYnGJ/=CRk)uKM/C:e[`S?Sl~CmHbWsep_|5Vo).l6~RmBvDfpQBaT+sVvk|wM0u,2?Zr5(1c-t=.dpeAT(ESXEXOdxecY0q#`0D768H^r4?f~;JC^`AD/32pl/*GqL=5Kukp:XKXIaWCepo;Qb7_CBqU)J3[8Cg8p0=FZaBS6I*l}p6io4%k},Q!f[ojQS,zTE:QcnU^}^w6Huc#4.59[Jnsqo|zKWjTtzE3:%37%^BNYH)B}!5hyoX7e#u^Q?tq}yBXAd)g!#,zuNN/,HcsU76;sQTJFC[4MP~rVVgrgHw5:o-A(KQn-4fufY?meNojBQs8efWBK467rMpb3bk5ouaTf*}Znr4nL@nH50RB9G7re_:7SRN!NjTf)(hBPeCW92n3(ap*%gi9UMz(0:J*45w;K^cZ:CQ1.:q!%IvXAWTfveOpY=1i~dm2wGq:EZUlA48uQBcel(BW+0F6NXZZ)MGp:Zf_PfHB%GWRgnHbv:n*5beQ!Cot)ZZvrI@g)9R;7XBTl@zdWU!!_WcG=5Ws`x0.U4XE6`V@6,p_^B?bZ.2!vV[w0.B*(u?T-#UkK@J:;-qs^,dL5laviKx;uvFf9sDg(fbdB_[r4Ls3P;nFfY|P7))~Ck%%+fPv7VLeP|*pwfjRn!ix?ou`-f,|`nA;2q)*50hLm=uT8?V5wrcJl.x9)oL[cCNHH!Q9vjUJHmTE):f;9N/S~DN2f4yDN3QFnRTSrmV%n4n-Jsp;M2;jlTNf6(r97}TA-RBkm!eO+g;sUtn3Ch3JtZeIuMCz5`vhtVp?ft8gvGmsL?1;QgSxPVs`;I[,BD(f~;9Bq*-.P*@49fAIHC!7:O_ELoDuGga}y?Jf2^,GZEznH.8xDQ.40~?kp1=Zti#VVykX)X.B4-A@E~C=!}aHc%3@O`7z7e^AC;fuzQ[!XMvx19KNq)%^PV.hOj!ARm%Nj#Ot6#a61UV9UsxbZGMjP;GNLK2:zWS_/;eBFhIkT^NyY9Q-C|f34Q=S:Vh(;C8b#fCo`BHQ0??4*6yIh:bl=-pGbXZMn!Nr_47_CAS%TR[;;Cx5dc0L`xHSv,-c+R1L9oeLQG-`u!=:u)sq}H646i!p:+ueF@tj3Ng-uiqNWg6[0VpxKUy%/d(z6/`GBiP:Q#Y}5/@CnzXdlOBG!rs^HUUz0a*bOCI_[;xUNOc|5i[6WFSZY`caB5@appX!q%LeW3)oj@`+Vkv0!;XNRW!@1B4^N`LLlxxNm^?@(t,VB1Q/QE`gn}hEGtT_.3QSSL~U1ggoL0hn_HcI1iSI5vr1Rb^?4TuiDbUV,X9xV~8JQ!}aFLup##Se9mRwTQ1RQo2I,W1TaEF2?a6}1WJ)2_q#c,geYk,p@m=|QPkEb2@xDj7nz}^fR5pEjvlb^8U9X:FuXFUaPYoAuL5/C4noJj-#+~lf`*)6(8UooOhFMXB+Nt:LZvlHKy8CHDCuF9pa.9@drd_9Z*KzUH5lnf.#/s`7[MOy^%AhHCvzIa07k6.q#%HKaa2Oq*(is~N0fknc~hW4o,L,fYz/9Y^;hNUdwpMne*(1+`|CIORqMRXCe#,.X6!XQq/t9w@%cy|Ka[OHs0sicM2GK;V8lRT8%:F6sD*LlhW.n@,q;1j_YzObUQ.1WiQC/[`aJ@KfS:ZTA^8v6!T7/wAHG6h0ul:CDgcFl1Mx4Y-1tKu)sQIc`XebU3;dBwMFkWRQ3!+lWLMOHp+TTQr9u:nnFpdn^va*(VJ:KO)11;F?JVG!:7;iAfTv6txL~YSnXi^*p@h@yHP_2Gp)drQ0/6VY,(%!wFcGtml+N4;(*aHAU/U0di|5WD4}=BZ6WS~9sh}q!a1Sq88W4};c[zp;E+|E}Kj,RBr?lL0HZVWOfJq7xgivI_cN|Xpo!,~-UdRt+QxO(Il^oF`MG!*~0(yv~ftnv7svBbgI/Hst1#968vy@}~3ZLTMDvfh^3t|9Q?wv+b:KX.?3?hfUULs@.@%.hxod+?1WG.0_Fe6~pCr:Z.,5B;dpsoU0cctnqAh3ZA8+M-hUYJJq6YB|7tOV(JJ@EY#,Um?9`Q,;c(mF%7QiVW*tPR*v3FAd@)9t(iy-aI@T+snALJ=Y#OnYTY5%gt0Mcp2iMjksli*Ovw0!txbK;![22#*:nthjd%JXX.Yu0mBAwjt3.S_mr!5;)qvRhQ3wz,4^6Wn2G7@v_@}K0*(Nj8jvG5WrQFLB4#%FyHoh-?BTbK=BlUFr*tJ9JV+qVoVYPK*/KGIE,9VhIkG/mFB?2u.^YeEmZ|ARPD=3^K#+Mi(5v44C)CYY-ejO#zLAL6/j-.hcN/^LmQid!^qof8,lZpF1Q9M,a4)b%Hw3:eCQwC5=KOlMNXNC/AJ4@,V7r(6V/[iA;^%zad@.7QkgJHQVGqJ_4tHR#3VA24FYBk^H5%X,-RErmtkiax;D!VI=p0[Oy=?C8;awwfh5dT?(Xe%*)|bI34KmS8nOq4c;=JMG+veT%*@2n`#xG9K%UkgnkV^T31WeWWs!:VC;;Mx;CH*r1(mMXV|O#Cwgq4guwPDB)f|(R^=?~dsSd7T%[+vTFi.I+DG?Z:CCEyp_G)+MbHBT;dMIML2zMxsc-aMzSIzUtd,/#0nUNgA5sV`Z)RykUD}iyuBvjvxs~R!r2cZ?SScV2vxpVR-VP^o/mY,lGW.MIC1dobB,.[VrakV/g%H)oNt@n|Uq!znn+7*F?4?_z;PojrjnHXH;31pkN^1VrmW_e_ZGH5cb)_G!cy~MP@ELJcmP/Gyoyr/?A79(:j,pP/G^%D145seA*(a#O`o0b}8:-wN3UC.[QlJKZ7ZMpoZHwa[c9Mj1:DZeH=*62:@1Ql,At#a!,(@Qgez(d9}?fDr8Q=cs)zvlx)cR0g*-~waU!3.iyo[Gjb151`1OAygCaN2/aSR6b=3/lIY;FS_0F6^r-R;acE.V24X(G5W#2tF2J0kHw8^WDIWh^rL%(t?yT:toGrRX}Km865/*16i[vQx[#DK(VK6MmA!DB#D@nkIvqeq-g[T=nB9,ZND65S9Dy!+=ZnjBol,5dOD_P25?76D99)|LVTvPl7BmqY.)J_881HCM=uyevxQMpX6GR(Xh8hV;gJMz8.b=~2!TaV0Z20dPz6#N5YjN.1nNVcXHoq:^FiNROL`Ipl_!~dxJAKSWzOn6RK)cZ7jefUbn_-u!W=0`xqu6k3r%w1?zogpMDij4nt%@DjPQ*Oaz%QQicqVW6TZXC-UR4^a:Sxr*_n548`*,M12,#6a^ksUUgI!qitfWOvK~2^5dS-^Asaea[k=|Zk_sN5-kXLz5+Y#Zhb9DZApYU|-K-,7#U_8a%0g5k2#DY-c,iTNMhAZ_E^K|n[5dL3L?Rqkv4lM/#ZGsb_0n^fE12?SQL.szT.!UCQxsG::cFyk+cUtV(oXlcNs%~Qry1m4aGS2BSVN~Z/a=)F3)^ujL33rebv,!bUK6=sXo=,I#^KZ9M;++R5qG(mjR;QC51USH8-tr5R9_OW7[?xfl+6h/m?_CUc.|HO5P4D6OJe56)3lhHBr,VY:gV6Z!a:72WP35*^K/EF4Q6ZqNL0%VBM|e+e8(~oJWbHaq2rltnF%?0QOx1OYFx0P/AD7P7bb}f/8J~C*D~H^C2gLeGen7)`O0IK2|IDf9OpTTV@U.szKPx(G0GAd6@cOrT+8Xl[bcN.fpHWVA;3xJ3B!U}ca6e*eR}rxZ(Ql~AZR:3^AE06rH}-53/TzZ!7,.3hdEUi`@EsW#4dRNfsbK~/lr+Uq3@BAygH7![buE.%muNY@N;bqb+s;p(Dx:+?(!YX0gT;8XJT}PjHV}?xgbA[VWYTwPknC*ITJDyoShF5[^noYkmK7gQW*;|X|RkU-!I6E*clJdAs/0pH7b+?^h:EY`*G3xSr`:QPsjD20wO6,=0x`3GJ2=Ax`Uu3f_16e7.sv!GbbTb=P(w_,PPy(DF9X[89_ltdFs[lQTO(Dnd94h=Dd[hr#4i-vK.4NiHKMF|Ig.cyw2YLSAwe%f+STM3MnW|/WdKHh)Sx8NX7}`ghJtMTtMa3^Z;^V5;90gN(!NBWN2aniYOYPq9me#i6#kxny83~rXqx5BBml.3ML?kBBp6+pqYlMXo3l1h,3Q,nhB_/sURYxnId8,B,Ap6mWU!qm}H7dgr=mJf+}JnWQq!^rfH^.T85ICs;Cb7e/2vX`gX`9[|hMwm5VRgd^Et!g}Bb:aKoi`:wa,I#re!wN:[@jjc5_c/h.vB!L-OI6-y|Em4LHL(/3!UXe.CZ*mwC9z[0U/htRPZBI/Q_`5yOXEUwBaJiv`0(5@nntvEZU)*[2EqNF5@P45kUZmK1#epOSewJU;-spbUv^Em):K-GtwVRBAXke*+F37si27Hq=xpe,ri@W,AMiMb:@KB}%+)l.R`9)Yhw/[^CvCRRYAV1A_kS6Rsq(phxw;uYI|GwSoJ-viIHLflpJB0hO}SBZlVB6Xk`#QP!V|DG,=x#eKYK5F*h1,~-_h:x}41SEP+oD02?u?O2l,FfFnFH}oPwHsCL35s3TxEwAWYy[k*vn3N/*y4tc6qZ_6iXt`y%/rpO*}0EYM=VKf@=hxO,gBcQ-#Id610ckNfJmHZz;TBgpIdV|q.7/-x:@#sBnuCt1r+iP/[}H1fiw-Fx+*~n?[cdlP5A9gEe|S`l*FPw-^*H!ML*F7Bsm-UHja92bviDaHoA;RY?gELw_?bu:mT?`Gxs!X`DVjh!F_9PRE|xUb;_7(jzZdYx13.}O,BmY75MsRl2DA8qJfK^Rvksm%@9?Lk7:PF/uOyzoSJE+NT-.fNR`D8@N7Lf[G2Ql_Ic#*p+rw[Bqm4LNSAJ#4:|4)AZPm@HSf2:UpZF,SX/qc.-9vi=cnQIz@E:*WycC@tS2T/8n6zcPL7:a2IwdOLIrwQgOS.HNH0P.kGHK0;zeYB/N|qDLDHeKAf?rAWcHv?=Q*=L(/!L0n#I8!hKF-~Sb=?o8iM*-p!.(@GR+QoLvxckraLJ1Vw0/rk}ovmch)0xTM#)x+-z7xZ^NDtuD;aZ8q3_GGtOKT6!XjwD1aPeBdF,rt1y.j=e|dEA^j5Lq7jPX*fBEHT~iZ=fop9:[V|cy;Rk.agcwJP3d)XDLa#ySA2o(GksNQu+2JdQ[D-unX0fmVt@s-cLN[Sz3I?g9#g1[zV-^aALk5/?sRBAk:Tt5@,|4.Th|we:lnmmVs-ZDbq6/@}E;@`29Py`*9QQnh)/X@SVF^2,jt^ZDfCyvRciZO/2c2IWSB`qr[vGxd3BV(cqd.L2EmA8TJE|ub4~|,mIHp[RWagb!W:=Lni6exJNy[APb~C)YO9v+tBr19/,*A5Uv1iXa-iHGyk/Alkn-Wh1V9ZNtC`og[2#Pii#yAeR/=?9so(L0ykg+UY@WkJ54+ukfTc*ZlMdcGFip0ecJQkJAx}0TICSFAGBO.FA7@5?jTNkX@)G3FI^g~KT!;)b5L#D,,c`;:Y?d9X%sA_5CjcLQqgt,i_5GY:)86}i+Fyio@^D.7l!c3Sj5tFT9#td1q2nhgmQ5TpDXpP|t(4A(b=:1@7([7#e*F`(y7~eF`oZ@dIa)y)}-h.x+i7J`mTM7X3-m6(8Nih+gb)Rd),3@OPVD=lt=f%a=/NH#TgYn[V/c}}8aJAj.HVC,32cjwFJCT*!0(-dK;skNR5FTN.iI6zUnaIO=Hdr,l%/BfJ)n0lA,1,og5X`j^laPB815-R*2d9,YLBhhebV19CCY2F*P#Pnun8Ax0%MU=-k5!T[8kvN4M6tQ@bn9v9,-6!Mz76IXxNs:#IbWvTcgOD%8sZ^!uwZEq5gBJ5KoOAoBb:#GB-V1G0C%3+9A+=8fV)X-EaoM#dTzWX8Ug^Abu#[POSS:uTu9YJz.5r9!wiRLVcko-mZ2=jvldffe6-hQMIj|PZgO()vfA=*jN!uoT+C8X`/^l[uiJmP-g,dmqAOD9xJjy.WP*29cUNZOO=4M:S0J+zDX0~R!J/gqki|f.7VRsm!HFbz#/^ZOS9:x*K-V?rEjape_iKt-/@FAz4ro-o7Tn@Q+)84wsf92@64CB()JgD`D8|NFz^XnsFiYSy6QGR.MLbKSC8~L-nBS7la2eRs,qJD~tzHP-fs3h(*cdeg#0-hB!:k_kV5:d8OV%}+n,9Sq+BuPlT1qGb1i%VhWmOLcIY5(HXyD.j!xlu5Q=67xyTx86+~7t?6DW!Z97ud8G}}E~[0ex%(a5|vxEhyF9Jcq2%vdmJfr!jx2W(Dih-=8F5yc_~G@zRj@)o*Di*U5e0,[4T3.0^xFwH[K*cDM=SeE9jR@Dbarr[1BCov4ba-iV|o-8*l[l0MKc`Rgk4D)Yb4k8ACiH8CPF;hSfoS+?r0+9g1QLx|)T[un!Y2lq|GvAovEP.G:d1IpnO*B/iUCyu(wXK?7F}Y-okan`)p5n%QvbQX:#Wcjm0UKaT3vr8eEMsPkZpo[MkY5I?V![rgWUdX:I!/zL7Sk[nQ0^D+CQ!IZ2.yK;t9H%UYi==7o~d40TOdQob8m?bN-(FVBoTb+#Y/)-OCXVvD;T`0b*seGo`|C-v5i).6^)q|Gc~(8K6!OJ9V,;ci0ZR;g+QJF,kQfxpoEbjfk#UMilXZCKA3z[:}!z;5s?!XVI@%:K8?j0P|R.pA)?YGl#UF_ZAP#%!``T3xzgukhpEm2?l3ik5VLa;AP9)T1Y,WBDAASNpcQr1;9d~tVzx!Vx|tnL[p2r*u@%azI9O?H*d@%8LPX:6W_Z9cgytLpD(m!WAa00hHZi8;4p-vtuv.xgmil,L[V+CkHB/ocvh?KQCO8qY5X`obH.uRkA!kQ38t5kcFdN.I:QXP)37uCQvyG0awq*i:hB%3VA3O8(Ht%=c7D6mHCl7nx?v,3)GU8iMyS/eNMV(v@c^utvStMj54JOdM*mDD*8^b/zZGl!;QK4p#LQS,ulqTmZlNV=[ygQx}A(UUkp60[~kf.D73U,!rc)}D9Vo?8BFnChM_=P.b4:g3r5DXm_fb2m2?tqp:P/`0DB@9Uf1R._H0EZyqb8T*-FO/rioO3_z)L0/=B0=P:rxiGO9q`Bb2T(.5u^|%#6Y4_eQ3U~jfL;j/V*`n!0)H6hq3uJ!NrAM7dpm~(,zcUJ#3rUmKm~/)VFe9qqKmS#0%}vbM[Xwn8Nf6H%Z(YQskcusL8V1iO;AW6MV3e=w:0VFp?*[lge:V7B!=4WlJ%WJSQ_MRlNe62?Iqp!oHz+hoI4A?OX9t}r;S:b_^CvF@bA7;lI`8pm-cTrQ:)SMF%_wCG@eQg3,UTcBj/W^+K|,MG)FL2f~^Zd`(5bwNSv(dodZ*+2oc[Vp5bhRSzB9Ff`er0Bn;#yw-^FdkV?L7Fo;Bows7;.rS#6=:L}FNHs,lv;iuZ+McHNi(|3gtvms~.fJAmQ=::+BVGRN?(hNbU;eoa!j*KO?!qexKjuv,}tQ*wXD,_`o2=AB2V=ZHC9;1F;OXa;78l=bs:}7xxJ@Gf1BEb^G:C/crTe)P6q[3Cvwl-=^AxOGgtx5o;6q6Pd3fe.wkbDipeJzkm1HUH-uH!b?i3u}l3#:/zA|c4+Vx?(xZLo@HUn^D(?3xGm_o[#n!?6TlpaQClK@zH7h^Mas;y%ewchEk:GCCYC0*?rIPp#srB`O%Ss_6hs8|rbbA)tgAfCAuxY_3nZlq[:DC!kW=2cd=n4nr7[5.^MlylCa2*UPLkFW7E`1:1KeSGg#OYZYQkX=.KqF%Q`B9.8yK^gmo*v-c@)o+0vRu)I^WL.cH))gVF[PzTunN;6dau?ZBA3FFRS0msqXL4Lvx:m[14NH6z)AN0-h/LrC:H0W)U66q=?i2gfORE^9Uu1ledl2(F+riv*7fZJBIoQ`u9wken@fR-eKLVN?@e}^J[ghW*k6H1yklWxP|IYYXn1GSP1ET%K9y3zRq6Z~RG2Un^f=!ie%7C;CQ5Is-_Z?!omRn6o?0tn1uyoEnoZmcR:W%*0(^MR=mSrmxL1sAhMedGooNs6eZ./Z5^udlz.Gp@krauzYTloW(gq,}kQ;4-n-oF:~~(7.E6?3Fn=b~AUK5`.#.D4od9j*kaT)|Ju/yl~GKqw#w[s*~p@)9H`iqcRyDAbT!}Nq,^.@B7KFA,;vs2;h,ZK7bG7Bp(j2eh4t}OkB:c?4JB+KYX!c7Z^?k7l3*ZW;DHVS/m5z=C^H,g%G5N9M^Hks7:vtL_[z^dgu?dK:qc~yc~3xZ1=BW_)0;_0QJ5WsgEAuys3/+U;,#W`?XYc+tWZnQ,,QaNKkw/Bmjnl6)Ff43lxu6QDHC+/ADXV0q}_-2/xKVASr|yDhdRlN9J*Pem+*faTpMiG9XDJ9ggSC71Aj@GbB7tT6SvSLa4(N+r8MO9~G/t3`Ty).EdZCkU-4bNNnG`[fVO3MZ9LJEia|u?yh^9+LOl0UE4#~Q[MIy@-CY8dh[IQ2fSbv2vNM,gx*uC%vdB0S_q)RAtq#z%?g[9X)[;}hj=1nRu;*KL:B@}1LB,F@X%7CD8=sZ;5;Zo2`s@dfq.g,0SzWVesqT[8T50b9nR@-ey:!KnWDYro!rJnuG!fzM_hx/bJG((CO8)j(}qqv[LzqycOpoDB?Ukc5C}:S#+;/`1U?MJ7Bbcn7H!)_w;5pzpql7:kTB9IjKqV+6fRhyV+feIKS3LbG%rp8xJ0G,AQ4M7EfZ)k7b}9gm*e36!U,:XYVX(JzR(PD)DZX;!UoBfToBY36Of^a(BzpWfP0TH_t(?W7GaW*LW;DZB9TMoVdx=PelqoI+`OQ|#V8)D(`:lGW-0A|w;WG.1/4%?_4ZNiQ.Xq:W)~LRml%Ulf,~767I~6_gT!(0tOfzpo~XqX8EB9nyc5..;OELfJODqvArvSg2*`;)O@z=VP5Gx3;q,/XTrgoVH~YV[)3dU-`nG*@d}GTTfTmaH/jlJnC5tZVZ~`Ks[||mD,cq*X#%zx(;}75cKvy}z2WW*YtqgG,pFz#[k%yB:dmCgY%YF?SB7h)DYwO+f#+,Dht~LfP6^QzC%LlzW?46~3LUlg2^*wOX!S^smCkYj..ujJBFpDJJBs0NL*k/rtG`+J~Db3za7a|Be!Bd=;/RmCm%WtF9^M.D|0Hk09JV/DgF%V=07BbX.Fh*8,z2::.p^XA!Ez6MlRkgK48DevbqX2c2V+ICYTIL0dRZP+~o[-Q~*@id[Xsh!@dmy2uC./?oiSh`R?:h;)!GMa^YDLq%B:C=;uzJH0k`D@@``8nQyqly=;W3}x^yb:-hn,;|VmqTdp%a!a8!GrvGQPrANJb@JP,S6vvC%.,Fe3Z?H}+HKbGbyumBx!%C5;s*([R=Q7LX)Euzbn9S^%PeiB^UoDMEuwnWL#1M8^jxcLT,Q[/(#Jr}LnrE0/HitWIgIDulZG9xi~LNCpH%Ffjq#C_(HN;:wuF++f`e[QV!wzGw;}3`hnfga~vqU)kKM?%o;)vH6qUKN*VcBFA5GjMM3v0iiUR1J,A2N`!/ZPR;?SupsX3^R6vc^%r|X_x:3WzU*wxa%y%|JZ@wT_L@!zQUe4;iy%6ftJ14z%,PAW`}EY+.y/fK-x/=lg,D,`-NL`U`G@4fdI1,dL}XSFqDZV*K#V9dC`Vmz3kPWUiP8!Fu%/1Q3Lq#-QU+8,^RLalzlRAQwakSu^=HrZ)ch|uwWF[5Mnbd01[%JyAhDJ}k4KLWA#v(!wBk3+^LKo|f`2Lf!Yf1h.,vV#:v[HBq-ZHx04PEr2,Tv6MPGk!9t=@L!b40/5I.r?1yB^#GzONi5JLn*FfdgQ:bDSpB,Gr3-jErnrcqAzK_a0k38ql[FuGn?N(v,X4xtwz:.V2jO3=(KLj;K|mDQk4YDr;WlBk/^l4OEHu)8rxOa/mqs*!~wA/*rZp7V3325inW7#S_k;koDYC/l1Hi,X/g@p2fBDP*ZH8Iqs7_UYmB_q/IZ#p,^O-*ksFXw.sFV(wiiR3@I;W:?cgV}-#NM:Y:O%!7:6UOlsCB|[(}LJjOSka[9SHO-;Nj/4FNoK)uzeVgd`@7_Pv54Nl6(9E*UtWtQ?p@J(1!aA4PFHn6G)QO?w)D%F7bs3/f;#n@LK(Q,#(?agkSjHQFAMZ8/|N6%,CiCV%fNk/LK~W?m`4+dr7QH3Pz/A|6_+ulFX8^VmO=D.;s7Ca4.u=B19mef24;}l2F^P/IV%~I4xUMivPiM1WpbZ1)IVQdya+^Tx6r!Yo=x8|EE@831gdfH*bNk.GQ@r7;UVGiwF;C6Hc}C2rjTNwGH;s%KYM9H*nlMj!ARkjdWg:Rgz_=KXk=E-/6Px1,QU*+8upDM%6_wW;=SSt)v@MuaoHqjjw?qn@r2tXZhLk!,Sp2^TfIfgTk;a0^(;bxdVM++luw[aeRr|Q.n4*:L7@`QHrrH:|JxMun(8fYm);i+},ud@|kSuI/`Ew;T1(rtg3G~^Av%wOOnL)@xh[H;%_#rhV06O2pbITRZ9LQG*iKV/ye!P%WXrURA82^3SP}NmaM3_iSC8ew%^Q3GnqhhIcN=(t#H!YlWX(~rp:Dm#A^4QrFLye-ti2}mPSu-Ri+L[J9OmP}KVRBn6DoP5BBpDI._SCTxtS=^89advRQ?#^R7a/,+m6AlL^@:iuBP7o9*G1/RT@h4sP;nN?K_Mm=CT-ft%Xpedb9tM_ay4s^iz0~wg.mER@!Mi0GCfR)ESWG:I^gnBWHwvDi.uDA6,)S`lp8Z9g0PyucVH74:.6/:L(d;0eMhWK)qx;lo,0[kXuLPz1`sgpns!kPT2=WC0ZSwK0rkvOL?tCOvQ#WdKpGS0fxsNfWDXEev?:A@R*+SpI1vYP2hgFKDQz_HCGa:osf:(jMIx.[xCC2[hiDv+:*n,6KhjattjZ%hiVtZ8s0iH:1%jLqyXA5Pve`.A_,0Io=G!6slJx.flT)HAyF!#4kdaG8LoRl(m_:sGCi@ha7Sy%,QjZYuf|S,#sm#2bG65qX6eJXb1}j0h-B9)a0Q6YUNCA;W0yxc5SM8k}7!Cp)jUl;|KE#5hL^~cibbPwAz%Ssro/5?;.OFBR9aR**m:Q2BXaJx9D4|0b#2%rHMFNxpO#l=EL_68.eU[c^*a?i,LqT;99Gq#D/WM)6,3B0bE8z6AX^*I@Ib*CvJBAO?z.hq=L[.6YsVI((fv,V9Pt#%RiKZNFmQ_R.rA;U@*AcSc9BTGpOMH,3b)LEb_Vs7GzKv|.19?)6.D!.V:lA7;?u=fRIyS[V(9#FgMwkpGq^ToA*8,g-+wol3W|=:W53*m*U1[uS6hcf)5|n[z8Gs5PsJKCmL[ZX(;CTtiLujHl/W(/RO,CjM8yYc8R240ZVI3=/8W%~ifzuK@`Qx04G#W7tO-ma.%41@cs[}g6a(!:(@edVt7YDbsIovf%eb`Ms2_6/r;Hn%MB[=2PcV|~VqJuB*`g}B1;zmgVFoQ`D1QiW1ieB5!P6O.T?}/+D0ujifssbn}o4_1@,TWzS5xYqUEHQ!`@*h0s3jCfJ*CO*oG!iMVlx*K9V[-xgHk;9MPuJ:yvFhKa=KqpvXH||!wMomLcC,3zkkd4k4depueGy:hpxhtW6oXTMMEmkJ=|B9%,qi1u+LxGqgMWtaKi~Wc_+U}@MZ(qD-7[SCU[1@GU-oAkAiib@97Ih~T2zrK5cr72L-1Jw=!,=w3IzY84vxdW50m_)n`9aokxEd+i.#[ZaD-9+2_yz6.`BPg.yF`eGKY=6jwJ)MUTbJE0//=pyb`-^fn|VZkwMGDaTxOOZNV4CC/`~Y[LQaTrh35o-4|NdLVF?HA~H^__:bS%kJJ2M%_4-tfh:@4*f~KUa}Oh2N#/D6gpuSLP#+=[#PN`h!OY,6@CiQ?nn~[awBBAa^py[wV+%Rf=7bQ5#|Y%?%[JL:B6dU5g81e}Xh`8v^))q8(t1OV1iY%KYTDRGIFu~N#YJ_Q[5qA7%1jh#Fe+^zbWWg03p);yOEoqqc+B%[t(VG1+Dvb,OCGRrYvEKiDo4^zPYz|1jdVpq2@Xk}brpG~[,f^:jL%!GjOS-|8nYI0m1WvfLrV[glbZ*OHD*onn`FVl?9Q.3jR}emE*(R=*SjZPcbmzNgql1Tx?FRwsvBYvToO40Y2`GOztl0`MYc,LU@7e@yyrJ)^WJxrIQ1l%*9Qw2yrkc9f+NOBGZEvRYnKE^,6a%tLwx5SBzcZb)[@~Q3K2XI-8R=ak:A[b)Z!dDGmdpM(3[rok+_/,HmMzZE;o-cBV0SY/byE(uKL4`!)_%el-*bY*ed3A;EEfF%jcWI3BnBOZtcm*hL##N6vDQ}21YR1GQ4I}H#1dYF^(xs(?pIcbRmAoLLR_watt}4=!dc@IRk*OD/i;jI`teiuM*}bm-7B0^!g|3siIr@a^xwPiUJ5w`+)qC0VB|WB![568V|zITsU)z61pWW)dD`0k8!f6qx__p``8~Qkm-EzK#I0voc)0w#aLH!UpeD#WSPbVto?4R@+9I/AF?V4io^g43-3/cn20H*B!/hB`,X_,VvgSg/;[)-5ca.Sks~4j5)`2oCL:=8sK^F2U?WVimC=I*L.(E^3q%ytmI(sT^*Drx4kK-v/|)L#_ygj/o*}:pGz|qILau}~tVvX(LedTS?KCk5CD713#gWj/t5FR!HjFGwttmw@DMLjKB?F)|3-Y[xgz86H(2t1jQ,TeuDprxwX-2ddniQl0niD`f^=!aUbtu91*ztHRE`j[`m}/%WB=`M9E}zFG6KRkWh00jqlCoP-nF!%ATqL/1mm@5Q5yZ|C7ahkkwN+Qn=yQi0N;+CfN@?c|B!jVyD^vxZfy1.ITfxD5(D.lS;+QGsCYkkK(s[AJ5FbDqmTW=:B0=O1g#,tb0OafVA6b`|pCfT_H8c@C5a|g7@jVn4mXNVtyH(()MO0wgDbSo3SBFt)VsP#EZK1eG5b;VTawwQ6Dyd5P6^o`W4!re}9fqMN6O0zk[Q)UOvh2lwx`P)u`le2;S[We0bww@Rf:)x^o,rAa6j4EJ[@6JiOu3ET^.a|9)xqtV)I`0v3~/w^v?=mwzGoLW!T#XEUrgsE_-7dks[~[H8lVbRH%!F1P-tv8fuR,~ZotKY;gfO-aRO;3svjim5j_Ws?~Eb@Vh3sA+^1-v;,6eM@5=sJlMo-E+`RmuHzwJX9-U@+ziT8S8DM2Q#Q?z/0Q?m3`[-lH![j#zio1puh1[p|f.*slTod3X_fY0[!)LTCTIJvvWE^5TF8ql+1n5#|Asu%XE6W)`?1hEvi5O~%VxWqkiD@Y*gbE5,s;MQ4riKcd8X_WsDq^51f+0nzkXf)FVtU^@DEmkjv:5hPEp%U7@1K;AU:YJ[B0}007.(J|PgntNN%O/px|I4L2O5=6olVoK2+=@ss)nf;q8gwLFE%8}jV)S^/ysZq)xQ.~HdwevAm:Z6SG_1mcmj^*bQ^ZjB#9uQ2*AVxH~@Z|LKLY/M5E;+_W9x/Jx`QaAIS.*2MP5[3PFrej06dwk.`whHv;Xw?mb`dMTsF4n[WBr!aVJ_I=nnfij^q}_O}!*6#`~.6kt;ZFueu[0}8%bd%9Bc)YTA}j[8G)Y?BCEQqO[r0`%R)_cE!u1Yv0~-G[@?A%}SbB;`2S4ry*|/9fhdAWXyi*/v|+iH2d3t^`8}m^NZg?[)oKReiYeCt^3^_n,zZ|3!eFr~,+tS_t[qI4SlC1QTF65=@3dA=qD@5DX4mvm)Wro5hi(FEEI902r[Ob|.R*T)[!T:Q.oEC(n8*^XzQ/n:%uQJzT^IPJ/4~Oo4ayA[0Gwe}-IG4M3r/_T,0(1A!0@#=EI`he}f99H61`2lGjo4+?#~-[QOi8/Q`bK@7%?1q96m(80sgqj1/.NRia5Y,}47dfQFNLbynPNP(Zfg/Wmuet-6,bfqfS[0*o%D5OwTV^FA8.L+PDU+ag,YQ2%ef}|.n.Xj;?#fm?E@iDEh-zdfcgs|TS|57_W2h*[=@|GdI+gQhIqr0KkhApOf-KnVvUaag}1KI5~H=~CHRD4PvNICF_IL)liYDP-oKOMMk%nw:MkKEz;_D8yRx}OiR)@a5Cp.lvtN`o_Hxb8IRp.`/Nl3fNCphu;rWu?~zDi,i}:Pr%E[BFr)boobDTSy;}!d)*UD~|8;X,180iz}qunr?eGtpSAa?2v_rh/c^9Z%)foz%;Q-2imt,.fPj|?2IJ9Do8*vOrDhWP9tKr(1t(?Xc8=eBO[)xDRPCHxc_AA?Wp_f9,p=Qx}7?OP0CnZT/AV05tiF5c097HR:Obi_VElM-Uh%jXIt[?FiG2kF6h@D4PTL)5hbN3I7okH@WHf45485w#I86:BZ)FDEMo~YwvmhNH.ChqFDZ[E7BS8Ym|=|!:StW%:1@F=b2gZc1f+x@euprooIaODH,[+%y/FduR|kwBNF8Vt/~~-jCb[GAm4c(%W}/8a8`29TfjbWjjuF-a@p1d@a6x.S/_W[MR1iNP(4vl/(8io@d9,x3Pa~U*Ruqd96+Lv76g0(Ge+.8::?3nNF+suM2P~1r430j5nnb:Rj.:jxaNZoHu3/nR31!SIsac4~E=iJ:ax#-GD1u7KNpX_|u#k~Fv2K}eSR,Eile*z`%pKkDGLlQfXk[9FJEoC?vScN2E(vmS/37Z6#D-^@Lk,%sJb7oAJ1XTpLo/2_#9SWaIZj|_BrtZ!f@d(Ef}eLih0Xxw11H/v+ExLOGZF,83@=KV5@Rq6IdkTefSr49/R7O=Vje0mJA+bcQAZDH[Yw0[3R0R}NsI[HO0WB68UZMw_WV@;DIvl2_b0mX%,3JUw)hA1Vo0VYl2*DdowSO(KvpV50?sE2[3oK~-o?N*-5.B71?XT5cajtR0(.}kMc|S_kq|iMw5he##V@2cP`d8PPhD30sEO;pezJDLqfit,NGkyn808Jj#A#/%Y(PYiR7nIBP~n89N=AX286hQsAUTdF3W6Y3fTon7Z.HtW5OpS^!WCjQY.9Rq4m0r6n;k|H5?dij5)LgP1Ipf0U2-7VqRU|,goiNDN~Q*d4X~kHgN?.i!O;y/sEdRlm0P(Da7D)#0J*6e!9+PF.EB50*^/=pB;ep/h8HF1cmx3qE*KWQgxvTW=P[88Rxa`FU_4OF@ByHG;qG9GIW#m5wAZ|V;#81AGSyLlN:xNoet8l^IA+6%n5)V}B:qknhrhu2;~#_ex2~4DXX,zgG;~8mF}%Ymb1IZ,4omDifu!*46S0qYm*mov*4UN9G9rS~AfT._WMGOYDHKz05bjAJpaRAq!l/:#:OX,JSw(#fhHzy5O!*/O:QPJSHjwn@2/bUOWE68,8~K6hfe3_RvPL_V9yocl5-.?fh}eaza1[tWK[0AnInzcX6%|mGenrL=+}20zeq*P5=|n~d5X:Ai@E,[Q`S)^#lAu*I73!-8P(QL4x2ZcA5~wi^zH#Rcsi1eNZjw9!-06ej0f3vcwe?xx)@m~D%c.B))mEa+eg@W#`IXQIYum-Za6_;gv!HdF^.Iv7fWQm|3n3N(x,Xewdig_soI0)Jg(K-#@L((U2EUZ:)G`=c_[e3itb/y[e1n-q@G8~?,.#OMAFC!NcHwp*8jV8Sv,9yiIBesGVtaaHrnuPiEKEdCbY=|5D6?_ZAxZTiGvs!lEV?N`NRR?4A.jU!5T)-r_lJWI_r/2}4tPt+VEmxsXkJ8Aloi4QM^UN:RVZapXeb1h7F1:qMlcZACW0u#6bccza6p1092YSIaAK[#3.W|W5x^fv`n+ErH0i4f3hM%t%zZ@T,(7[}P|n=sY8J!gP__UPTOYZv@x}Zxo,Gw[oimifGaw7YVhe?4W46;FWyJPRdjMg;FYBHctT35ATeHU!IO6QQ92CSbL_diYgh[f6Urf,|9`01vBC4vbg;gO!d)+rA[nzz~=fmL36UYc;*ufqups0rmsTF[,-3(}|pB@FJ)*1GLvo4zGel^cAKTgu*s:f:Vv~r.j2M|w(oANJq0#-/wdX;D^wx2ke7AmMrr06Ok1cRwBFgrcqDDobj9fFwmn873@H}x7VMTx(CeKSOFd?#U.D3~b(43Nwwmxc7zKX@F2(Lj|+3g@ID.84_DAA|Y4`^Y6~2#AtOhLM60p@@G7(3;XwR1_sEK|psYi3(^)grI2#iiwmXNk+6Opb.hireGymf|X.eAb==TwIPft0jP%/d3x)orhYKNW8H!kS_vM`eCn@b;)p*|xVE:M4}VE4mm)M,nmLS/@#o.,dD|}}LU.EWKp:@@G**mK%%Gd#pCx0#KC(%-w!L.|Frar3q9S6?A%e-Fynt,MERlY`=Vtmt3sl?#(d=+IUs4h[10f:Qf1_)U[38oq+O^tK?x~#AtW*BAF6tOzY:NQ5RlZbc@j,NLeMypMhMM0[`p;qO[?Bs0ji4~1LKJXa%FpxcAKz}=08b%?U,^Df^,_b_1T2*DAoX|4PMwZI23L(Z2iBMMh149Cf;I~vNOcR4mg86/Y4qe1e9;EO^FR`gpr%L_tK/hjz62m.o2zB)%~PH|ngXG?E9WGJAjL!yTY5Mn0}(}HpveF.M2HA`88-E-at-?*tId8Ac.*r/EeWOy%;_2j*~rBQx:.cNXx6~#7-[S1VJTVyst9Hgijt}Vf(EGyRH.-5WC);,8YoIqDhjHmC25J086;Ywk)Vi[f+2}gXdns@mVlI^AeEv}h)QH6C}:`cCJ1:FjG.#lgtHJyGeiSYkrV|KQ%FSwjI,8`vfOs)?m5(S/fs#ty~B+K92Alck[,)5*,f0^gTRmkTuULfLp_R;[4nV3b,;A95h+FI0BWI.Vh-lmB!@X8i@i5M-V+g[:9UY@myocf6PYs!088U!pyk~17}0.L6vhzD2%[:9M+i-Ya+Y-pIz|X,n+TYW7fMy*hfYG!id+.Lot*zLLwgQ?MB|6:dFY0@=^s,#/~6nq4`[DKsoOdHmgZ+Cf[9Jh8Cileh;IFz|1WQRfj5sD:ZW[/f|a5Y5Jwe3MRpK/M:mHvh@%rC;-MrexLXiVKuZv:L})a`/CDLR1?pW63#c)}JetxyR_U%f15u1=%.7h^MRo*,g^wRO3Y-v}f`x0Ds7[3JzzF7kZUjK:-p;/C05o!PaZQ=y6S85+%7cN_ME!zgRPVfVn-EaKuyQi7n9)JQhIl}rgT-POusJw|+h~RCLPkLjMbg4Lw}?[yI3GQi:}q|)31d:`t3wP1iGmdE1t.^.Pb[^ZVB#?YFf/5xA0+w#Fd_tr2@H^:N1u9grqCy34t(s})i4r8_|:Tu3*0YyevcBTVyuqnga`C~yxz:svB5r-?ku7+l2SITB`WzcGDi=vkdq*2%_s0mS?_^!%fg25+wbArc_O._Iu6_joDag9A?wJV/iQ|#fh`(PnU6?2t`5.#j5Qsk0H6[V?~@}340m^E%857.=7N-1tQ1J6NvmOFw[#B^Dn,VX4=Ots:spC2c~2n.2mhi6?ad7rfc@S1?6d~IJY(_@3R0pLf`tg.nL}+n6ZJe/Fhw9d[16BgB`2ll5bY68K=NMT[O+j^g9)IKXhRcA)Ce4f4ln~lMs:HrHw.?XZ5V=+QPsJ#XJ.#NFFAsklbC`9O0C9XAmp~VmJ=MnM/jfS8x2mmjvS:#I6=aY:hlZuB8CW.s-/u_abcC1B,:GQMv.gJAtp(.Tu8[-TwE}WLPUZs0,[zK4r3:I2?dS_?j!-!K-@b8=.71*:(/zj2/ri-sL/0Nv5hH(oy6}U#TJADlt7[gV3nnzLWm%vT4~j2h,4vvp`f7%sb~hM0w4mIsYIZPAV4V~VWlFbW8|MNi}l4A:NFZsy=};L,F~wy-qIJ2xdZHg,Oh=NLs|3;I#lICM3fCY*/arfxy}uUBvSM+id_Z[Hh`5h,=65ld6EZyK+.Lx+.upQds3B=5l4eUHnndLpKrhkX_W)%HW/}EBtg=sCcwo|;tXsffLR9UiComeHAsCh6-hMVaA1P64i-N#m3v_X^kol00Dw6jQ2Tar7Y^bG7zMx|DpWpkMgsABqQVeJqRxg)cn4_asM6(A)`v^A5LhD/AxTDM7Kdz42,.s0/U1O56)Q|2o%9srhDE-#%I|F%E:Q?jqljyW_d(hsQ~|0+_h(2Pxgyf5Nz?/U(Mdph+Dugco=okEjkYY2HBe~(M,ak=jgh44^B^CpM}!ni8qo65B%WhjlQ,x.A.8yB[TFt+QWXR[.Fbm`))e;,z;4fgpTZ%~@P3MMIf?1?fO[LkVF^VD?qU3eF35EN#8O1G6d%fDGsm+SlnZOy(#Tb=pjozLMFB1tCDX7vQzs}016raAn4)PIg3S#TTV^wfreP[_6xh`4WHA^pVxYui8mC#ZX,UbLn:PTXan.;|n*dT:v`}C,bVOV_Fr0zn33R7o9f*fQa5+,g.vqqJx(Lw5I(Qs-%oLhROBjt3#YV|cPl[zWV8eKHFV_~/b=/l@[l:dK+Y~5kBoZkSgm|D,b+.#uXgmQ3DIQ8nL)wktGAr8=A%Gh)r@|,mbU(MBv;DcB!c~~#.V:zo=XTNV%rzntamVR/C52H/Zmdt-!:x1vN?1,(WZy7Q;vd#Xss88w08/!SgfS.pOHENhC.+nS6%kNp1_EZ4i3o:3BBqd97,O)}fDs~~2_`.-ACDpPdygl-,vrrTreUD~xCP;xD6m}96=GQt_6/v;Kft/+lC/?#|4+[x0-a4^CNmY(KZ)BYq(OkNKX8:TND~SL42kt21.6NO*u_y8;r^HWvSmDf#8XY[T)M-A7G|VOR/tbLaI/,hA|Sf/FwB60qAVqB:_x/iMI6su3S69eRG6khh#.zGQO5!53Md+aOn(RfAJ`6t@bq}8;0Q,|1Uw=%eJJ)3UemblMiF5LyNJO8tpt)rLPYRDc/PeR*(dsCDNNujf)7.jKL6}o37b(n;lup~=`cVPJt5S8:y6nHB!?1h7/Ml_TQ/+zNazx@gq55xqw+%.CnN0o7^In/m?)-_h=8VMshB8ah^Yz^h6Y%Mh6rGx83H?%Jr;FEE}4V==K/-.[=G6p^HotoiZvSzVQJ`%z,_wff:EF?pQp4aN.ERfW=3|veKDYbiiMAnovuN@W-xS_VwfnBLWQ9MJILrFh-%o:MmFyTxnPNcNMN8NMq~1fB0L!!ERYdVFi;Tt0|tl)Mp;9,,,f|PekT;^[B2lT!(k1?giudXo|u5IFXgRga4?HvR80nmlW5%faOw+(PFaGu.0.lR)Nji==Z`O/v|Uot6b%#;1usk~paOt[CB!W#PoGS16=2AbH*WX=oDB}_K;glWSR@,1StK311bV~+mU^)ye/5r%uFy42h)+=;r~/%q0-|J)ucyA?ft4aC5Mr5I=d@J[MO9LTQDPDt:T7ZH6;XOlr-}pgKbO,uWc7%/)c_R6F}%naJWNm5n.yIi:/.I:a0(*EL_|aiZ1jQTaj,z%jt|BCGw(6_F`jIgbo!|Mf,#SZ31F6iymAgFzmdaj:O5@QK6Dbee^QFUK~V)-wjwcfEd+*^f.Y5xqX)hYGDO@_3=j-3Qm8^jD4S#rs4#/@Nvx`485o.fglP%_lDKHbO4VXOL.KN}kw=0bpMjsQhch`31X-q/E=(P;pobwctQn.Wq|*T~sQ?rhIEjeomH_lSONt~Sgo/J.5K53MfiV%Y1w+n6S3gq_LiZ*B^%KGc=a+-(_?vWTdYaa:N2X@L!oj(:w+NPHHQX[LK@5:sa/e4X1i[jX_}NleG-0KbBvV_P4}Fuw:uGO;_d+4d.80Vq6pTQmQY;M)qC#~;y9`q#^M:FXvn81UV_``A)043#0i0ML5Ii`UgT+M%#tH~3C`i+r07-rCB|~z[J5dyG5e57w-vCkKFtZ2anm~M^@M/Zyp,H@^[iXq~pr)Cqq4ok)1F-S*.t4h@r`ms6^uvr*E1USUAMlyW?)nlUb4UklJ%o*Tp%[.#gIbxHFp4Ox93;aeGMfHqZe;tE0eWB!B44;2N`HVKwa6*#=evoeZfz8wbmt!Q=h3U(%z`__e-N;a#l1WQBvN},|5PRVz_=/(;QkdqB_|:`NrD5Mr8gi9n7D+wPIy)K`uo2#.KO+L7[Y=wfW!qP2)EcF^YyO(l6vC=@n;Ox-F[I)XZ25M`DD0u2uf-oxI_}rY+0oxiS)KxEt=vcv1h|4lrGTmwe^kNWYW(N-GIhIgYbg**L/Z/zChQ:-U:3u_~Pc|fd0k=CPNRhE4,}_+TM`mw^4z-.j?oL#G^7UpOdX!=Me|r+u!c//C^|UaQ_HALyUQjvXcrogh~2;Q#3i.mJ%IOII_99o?s5VqhVf3B|:r:L_xgE%aB|VIFMA,:%u@s6G:p/XiU`|DKM^1Bw3|*a*MkJ(wvl2`;wv2%!r??Wf3?-p+J@aH+x=u:mt3.b:4hx=,+ORn8X@,*m.`:q3|,f.-i|J=gjKusg;9qMiBktQ*#r}kn?l!+~`9.CcfQDh9tE^Or8T279ND0F|8wqt_}ytdd;q@5=M0lL2yvn0m4.JlCD0-bet2d1/TF0_,tk|VFy5oCSaEgv:LRE7;0Ql)kuLlQ38jQ5hf^-nG=zBD~c4[6eSaRRhem#AuoU7Tk@?+y}JPIK=-Pq58L#h(5(Oz/@DAckpKx5i1!}n/_p1_Y;br+9z~bQ1N*`S0Aj`:5kp?Qjp[Jnt6[vGU3aIE)@vYk#3t;NcLUUNhmcs_`Mon9[fP3K(PSe60|bb()L:LJ*fCRHg6~v-uH8B5I@dkM)NCdZkwEH9rwQRDSGe?2UDw}u#K8PhT-LKqH8k*j(Bno?N03Pak[}[x0T[GeF+~%xfio2JC!x8fhS?`e!R+r0)/l}e6%bMmC+rv|RUCzYIP^As55v0Y+%kRzI-BGxo_u#536OK28x``9-b.Ycc[|AMS:5.@G?=0yVD+CRkJZp.A_}B4g^YS9E?5DCfSgE%*Z_}l6j5YAOgs5=OxEyoGPz:R89QMzq~kZqENO*~2G)2leCZXSL!=Uj+EfG}5CXx46spAHa6?X,hWD;u^f2GctS.X`e9mw??L?|eOHPQVNb,b2evMd`e#t}/_fG[Dr[W#d3TQK9PQ|}anhGC4%1l#?A(6%(Zih?V#~`TI!qaO~;AcUJa`q|8DWUwNgT.J#dHZhD#SmDeN}ntxkh3Qpj:cbD.d54FE.cOh`QlPBV.-.Hjki#nqYVk|c}n/@L)SM,ClV4vpeh2D.*?XA1wz#;[G8fUbaDb:CNWdXnD;.lW/=eDK[|WfP(=*.lTA}W@pyYARQ3%b!(5cYFSq.oO+,~5%Px}OW1(Ud.A:EIEq/#W8pw^WQLQrAHCG|WzKteP:%n}xBpDP9kF,n2ea0xkOHRh7EwG2i1kzFn2|.:ZC`3esF(=ywCMub`!Wn7:-5Cqdp|~DxBq2!91W%-?q96|BFnVnfK?avKF;EczR53tOJ?xZ3,wBG|wz:Rl``QD90aa+hpyw#S7P7=z,Tapr91+VT3TF.R=!A5.=UNnTiOyMTbvL=pKrOyF#.`syV#W||r6z1a65X-0Q9~};*)nHX#?h+AsHnQA)5|nw/8CtGcF}FEwh*mY(iG#Ij/gt`PB_lPwAL!tk~YUl2RP7E113nsRX|jAbDAeciHdO=9a7ec9Yv-ww%LG;nr2Ffv9.7s)-ajVMx[a*sM.nOO=;Y5q2;Y0Z54}s=X-}zLj^Wh4lSt76fn^c)9u-k9~Nt:bS,YS+4OrjCqTq9N2W|rQwcLuRTB~BF,qGPjSUS.2J(hEa;+gxHI7+ZPp_~Dz;|^zEpG@x``8rjL^_9zfNDA@n#ocMRFW|PjQXs10b~DUKU#VWT#Gq8m[6[G0!ositPCOgKiT|ET0gg,s;7~nV9}zKq/.1/156^t1uw}tL(VG,kq)3vzFH5~6+Z`bI(1P9i3AV^Ai+=ee*o9_A8aPUz+NK[2#k_KMPfx0*}?5Dk_aO|1z-q|!b3uyBv=Hfdp}Mc54z!+3dau16Sfp_7,B,!z*E+NPUBR8e+;`xhG=4nl9G=KD8f(|GirjVN6jzroCyuKvgun)F3)WS5C#arfWrOYO#v,mD!k8^md3S!g^[/@Z(5do%B9U,V.hwq6POfLKtAq)G5SwAT(#,93RINWLKO}O9Og.`xn@~RWvoAG_OnSXC_xXz;p*7Cz0X@lDh8oj,G/zI_48asJX6TURa8*GrOtg3Se,)66SLIppR.}8PQi[jfLdh:LQOd)!?C}k:s5h4)7W)P5z+M+:@RoH*9VNgyKT,^a+MMj0gx#M42O+Xi(1c~3U,R#*HWH.BMOQiX;eNy9)vu=P/_pZod9T`4S[GzO6|6+wozA.7*4[~;W60jtf*R6O;;(hwz@d8I!Uy~18Sm~gQjH.^uw*q?z@MYFAIl:w%^L:tv3#eqPQyddF!|--o9Y-6D?OQzqp5/Z%6PVrY9|GcKE4lFox=[ylCPHCD=)5B,mBL()/0V%udwTP4lf_ta6fj7=kK:i~;Q?,s%B5!nQToE#!nub5NMp*c}!y6jcW:Ea2VE2u0X,XAe3cr/JVdW1l:fp?1nGiNb5AChynO@fGlAnlg.s_/Iv*l53Bx5#*0IkHJ%._~I~u_rME6AG%rxO485:fN)eOAG!fFd4Y7T2z3d`6yzvA5+b:Yn(:F|^U:GsP*^B-3ef@(MQa2KK+#jhPe2gDFgD2=OkAq~n*k7jQm,yU.1r^Gi3SqKq}Bz~LIg;l!34n(p;JT/vtS!a3XuQ_5cN?[lUNocg,xTB74!JB3a|l96s,ssLTr+eV8#kV_jKBHC+TW?kU?4E!0+[.B!*afvo7MAAkTKY=24gw[s}~@vX-hmiAFOk7-OSYEqPeL^F,OsQo,csc0dj,20i_ql1KwUbWjxW@xbyC@%0@wfz0.@yCMglx2!?r7JV!HVsugg?%Rkk!9t`lP/Fe(4J:=dOf(ZoO9UiDC.;AkNK7;l2(e6vbB?Z+DN0gJA#4N5UPw@K98?n(ZI*(`Oqi+M(a69diAH:+zzGe}+K6.53!;QaPJjX[1t~~%m?|i#DJn?-resVH)N:nJg(8WRWdcy+f7bvUc,qa#B}9ynQUQQ}dVNFkU+,[Y6A=O-cggYiS2Np6(d*vTpFMqcHc2#3m7dnX#WGS|*vIm2nF.IFKbCrfvmJ*5I~y)*ErrS%0mE:f,G?ZN-o,?L5+sZ}R8zaWjkE?jjE4#dKDyv)j0)sV7n5=,h`|V*Mo@wb|K:_RAX0@wl,S_Jg7WO2H~=EV.PXs~*sL8HoS`Z9Q`sm)52avt7vPcN9e#eY3hzEOz[C.q3HvT;(~VA^-~tB:2nSrBOW|aG.=z,wY+[qo#~WeE5=p8D5T2M(%1FX69E^1(C#1c-_u,+(9m%EB:%JkHVSd?ecyP?AM6FBRD4}xVYkrFjF+NnK3lIQzY)HYUIuBJ|Qf;xJMn7p1QCzQ=s==e=`gnk2a3F;e;86p0QQ#?LGzpkw(-7)erFU7JNt%h2(rX-r1-0QZ5fe%TR8pXW5X3hD%ZU.Li*(ePGJQ.=x,|e-lZt9W`D6IAxQ_=8U,qUjq3[#EQ(Vi*x?lpvVn2VGzPNe19oqCt2sfN@;yKm%8~#Lfzf8*~kg!Y#Njhf:3x6k=B|I(9!@g5/soZWiLM1w6i3H0*vB7dFJ1e|*wUSt0:L//bR5(an;ic(rN#CiZ/8i*qt,Hlp8i7YN.EHLC2a2JMsg97k/z,t+YQSf3J#YsA!r[eg6LT.na[(-(h1eLK30h}*lI%=7p_3rczYbX.[ou2.R*.9LZZ:_hk0p(ugtOp;V3C@HAku9CIWUs9CAwgkFnB[m?LTBPJoNlRm4KvSqLbll@,bzKr(;Jmo@[%_-w0VUysc5_St)C32/F~|6cH4KG(1XssTG:y-f:Eii9;jI:miz-XPo+R,aT`-fKMumGU[@SM:p2~/j!H+b7E`H8kvn.,Z1amaAQVa1/K3liZgm=Q?Co%e=LDO3((L[ZDOFvW1Soj6-#JUXHIz2hh0tfDis-`oYwKP,qv1_@4omrX^I:IXfditprD8eO#_;Qn#(xoYi7If[43?PBZfVB*5O[%c=N1rzV1,JTIa`AV}iSty_wf|vqTD[?+**C1~.QiG-e%x%G0U?WG+y[sEND-gEQBGzA7L:;zJyO4#CioI:EjwBx8Zg)S*O-[:r!WGzN,up9fMwEd@9zq/gYoLla9bD1g?NWu6u,(S%_XW1Ew6jG!iw.*YF[[4kh*S*1k-y96.dAz12}/3KsAN)prT)R|9zO*2P}oe,|5v}64/Sa^lm8Sl%v#|7HZZM(8Uja[!?2;}%9bQGVRPUK|05zH}KOdbqTsJ|yh;0j`?^J2H4*i_XmR*g!X6HqFJ*z_:Lw=8OXF%uJDqz%OKL,wKklJHS5!E89okSNJ%tT:btV^nk~3+@JvCYK_a4h9y;-9h1EbZtnGggFBh5P5qYK_gdK9F4;Npd=F,V?%b9sV%*0Lk9.dxJqOtcQY8S?!91=K^TtCuLH+EI6.LsH!)=vB#ps|a,auy9[A2/PTJ!L!V;jKW127G^N~SNP#.pKdGhefaEwfu7K}23?Oa)7uDT9T6(eAZSl6Eb1UQbpao1;8gWcqGjNj2L:GmLRoKcge6@nm;hXi,D4~2KtbaPyuX9gJ8`htEoI?}J7u7}52=olCbg9ZWW0q+4T5yP8@+q`2Fh8uKJOF06ekikMBEieWSbDR!yQ#UG7T8A[E^bA;/Rg:W(bwFiES4lj)U#p;EnNFkW#)jETA#5Q0aHR}gj2p,p-/|cC:c*/D?1}#YwUdH4Yk}`Y^;hx.(E/q:LPMtJs5WSUxN9h#p_a;8g/BvG;Swsv1r%AXm:}5d)0En43}HMz@3(S5m_JAwLIr6Lk)=evrvNVxtta7D8nbj)3/pDZb:.;Ps;X#+fSP}vvmJRr:?#|qNuu|NXir~c9gp1*u[}c1K%+`|fHV@Az~~4kN7D+Nk~uCV7}g*-=+ql(#3s0p+0eWW65FGgQcLyojR6zWOa=pqrdWB-Y}9j.m9_^;P!tChfDNjkfXW`6;n8_io+a-H:pN?t1zeQ|AQ9T=?gpN?_)bPf).PWHJ)Xy(Qe38jsJUlyL,fe2mYFb%KuBOiGeFo.jq3*O8[xERL?3aeeD4Y:*zoZPYMUWKG#ri/H)aZ07~|R9z~u#JD4fQNC|aOU[_?bsuE*`;MWglM*b-Ss%|9GO:zxPMk%nE4.UYd%fdK;mjUn(2rUng-cO./,efAg}VDx}^d|wA%==/t?!ZC7U%LfC4v}H.3IIv38Bs8[:hqXCb)5Dg-9=iNYLQu,.h/a:?wBs7x/_AaQbm`/oIdssT4-aC%OXeuOEB/sANui=ytVB2V^gIT92H9g0Knn^%K/Dj,Kxh/rVgNpv[Bztwc-EON`i7Fp`^|ZsVw[Cq%AubevEA/S4kDd34rbc}w5MqXQQykcY/;Uk8X1.LTP*u^KM+1AUJqgaaq:e9V887![mwr6Ll8._lm[#Cl3)`MgDAlYAVFm?N.N~r-W/7Z83sd_69[Woef_TfUxN*hBLUnfun!sxB,=W^AJfdbtTx.a:hpS-_Zh8_Fv,Wa6WD|%82#r=Z}7+xa6n.0c^Djc,bOR~I7Jp-7qBbIQ/WCCOBl@o_CCWaH*Nu;R8PiHCzLRJ*i3U;t+G!_NC*h1Agd-Mlt!Q`ia.k33Q|IXP@sYWP^bZFh}kkk6^amlBh|[pw?EsM25xQ2X|!o5i4UX;zGpgyaT3hhh,YZ069h*zQ*s[IbWt)Bq.[vp2YAPOX^7auO9GfUJ1l8Xqm[GosEJ}hHo;42Wo|KxaM=VU,-|.d=t5xN9^}czIQEB0E:+vD-Wd-1=eQ9cY);mhpu}=W0jE7oE0Q!=![e#W4aP%F3^J020li8ekV)SH`2jjOE@6rV43-=@F#E4t:=}XFiO~Sl;sDzP5gJ+*L_QqDBKxY~.`dtfc4r;kWgy_`.gOG!yl_=Aa}v?A@A~)Soj8fNxh#MvE2/cCc0l?Pybb*e+n-F#H=3HAv@=}Oo~Ry=2xBC9`+mN^)5Ez@Vja`884!Ojwt.Jx,H5L|PJrC!K.9}`3h7YHpvl}HM+7[75agi;jP^)0fkhxhD?/t_ksFX*?0dlNkVr_9DjKoxQp!oja1_o7t}(T-v6VZnff6cVClvcTN=%)l_1JT6xQA5mGI-mA?dnN1kS2!ePS|@_)okJp%er,ZBg-_loZfD/UM_M8v5w/i[XOnjgw3[=AH+B@/,@)5rjw.cc~gq;?I|dEJ)BLOoZle%:AOC36k_xYwNTebrTZ!+Ax6EH3lC@)UZQl*k05B%984%X5^[0?J(f+i,}A5As54g:Qk)CDBe-QVVKXz+ZFAsjtD7_=AY|S#3^h!#(/cFlrq*xsdECGnY!%F`L1c[pR2q1uxk5~0S~Z8Q41oC_Y*[;qd[#J1np0ps)0XjiUR^N;yp7;qe9q66y1JGz2uClHF:z#2EGYrFaf8i;6-TK**+b3xZ;~-zPVGH!sP|7r1A!ysfs~:SYkB/nc)UzalnynK5F;Q!BuVv[,.15J8kCJB*:m9)J~5eiSvivvLBxd6g)0y-D#)fB8bKn%G_4?^0TjXx6QrWxAbQfcdD-ZCMYJ/}Kq`,;21|+Jq)v-_If0!t?N~XRpvmqj5%=07oRBkI0Fq`tL#E=kQ,@wF.hRSj;1akg`Tnn0dS^*67|9(tkvqF)dxan_Pz[C_g,p,:XaaKT5qw!VFz`TA43iEpP#khpu?3,Wc~e|E;giuN%=m}h_L-qFR}KeJRG}|#etekd:#vuhf@?[Jc.Jc_guh1SeR(;z/G+ef0VXi0RQ?%;@ZGEF-X8qm(0HFi)0[=?G7?hN3Nb?;=g#mLLXtcv:*iH*-/%#K(Iq4!Ae.H#X|kr8K,MW[ip0,l*=9-t#Y=A~lM`j.o`KT3WD%mM%`FUIHn:Ej11!fU`JjxEXOpwky59s?k/YWjbp+*0rA_e4M#[bcoh*@!;}UnWRIXvv/lc}uuY0oh*N/^a-9RCk5=/,x7Dxpk`pBKDp~m#aF07qF%aO[WMNQ63WD-#bq@i#^dxR*Ug%LY}u7)Uz4QZ^X6h;tYHFs!@VFeXcGjhYy0nJOG%G(;m!^JqR6(z,N3B3`VNK_=U9~B}-:qSClQ55roEWC@|Osw9wBvxLjY5=:uD:R_(2I7X^x4q|9ER2=4D/F,MlIJsw*cq^h*0ouzi3n;?lY!FF5_oBtrNbK!E[wmmOzg:vKtY+%(1cbI1Ve`KMqP@N#YmyJLt.~xxS(R3X}Z8A0m;:p.3aZ*^:aWfJ)Q5am?u-_9!}01#qRF*1u)PhXh^Z4pepPTIU_tkLV?7Sl`O`R16Ng.M3CiaDIiF;#pPbFi_Q(4xlb5lCsU)Wd2lAHM=/^~2EfGa,-zSMLe34r%:[P!ddhYXkCpOg/*1ysLTu@bGQ,bOK@Ia#FFb2?u4XE8zG``4W@I`Ip,`Srz6.c66rK!D(45G`3=P=ch2Tx*tU6V4R@#X,NSmY*sbbb+43gk0)2y50EMBlNf(T)TD-LmQcmq#RBCTs3G.}TBreAATMjKq:?A7KbhSV=Pvf^E#;qTz=ub,rClJTo|c%tp=B+:4Al7fz6.V_F+q1%`dsiuPjjcQ;VsG)sMNIjTin|4WV+K(?B?^x)JP}B.5Wf6!57XqTzo^Q/5gU1;Lx6(Vu1vvv6qhMl=D(o0wg9T!?9(H4pZ=/m)M_xv|@S.y}pc|[KP^*a9gLv396X!|:(igml3~JnCCXchg4-Fjgcn7ZYxoF%NLE.4+fcQCfU8ThBF7c)JdB.5U5m5xdKn%(#DpQ7T2RXYOG`7W=g*a2Fp}BMo#=(GU;cdo9=(`|j=;~y-pkSDeO++SfHQrG*hWaxF24@l(hH7HfQDWevbO@Nh)rlCl0wJa~gIVPXG}X|7Xp15NK@!m,C8[#s7+:t=aX}o[x~Ox[L(aU:PigM|:K26nsSJI0xoGKUZoqed1Gvd[l[^;XrOPKCx0)ZuNC2TCiUb2Ddb8ldbna*~*,I.uz@U}`8H^jwel_PJOn71,m!Fx.4~F,l5F!W[U;wayc6Byk_AlL#G(}Y^kCSN;Gyqakh#E%:KU+yC.)OjEBT)j-4OEf,a6OF#2?TtLZ|9C6kQ?Wc:uHsT%Da1ja!7%tU*8%IyD*wgFn1h^#g1g[0Ew`e*wCubF9?ZE3L%LDmYJBS9*(nuK:K.sj%2dUL,79My[kr9(_dQn*@e!Rl/l7CBCIhYpt^olF7uS(+~kQNaPf2vg6ktuzImeHBZj#VuzNS/w[3C}*)em82uIo?^6!/pIpyzHXL}uuhhe=ssdsV=A!Hy703#`3V?anT#CQ.D?O,~dkI#OQ`#_R`r~;Bhr|+t^z(?:KVk9DCDx/uVUm/X73Dcmf!4L=ldyW8adKJuwz7jwH0zgO%6#i@ZoV)pnpwnb?STi6+Gd=gG#r|LgktyFirBj51fLEI?zNSki7zk3SN+@VPMkvO1ZceT;mTIQ;O+}_YQ.DI%A!%s*aibiIfd[#Yh9tuMiRtsbK;oO3jgaMimnW.AqXgT;oYc(tkr#RBf;D1-x59}63:(Gjq[)mR(GrwWQgUckAXhT!X(G!9l0d*34`?r:O(g*|GQkT}5=m6iO2Z8yyerF`eg8yv(g%?^^qCl=fF25X*IzfDpmwNp/=@B,B9R#u3.}q@5#r;yG6+Z.Lm(@t%?[D.nU@#vz+(WR+B1m*8MdW%c73!`l}9)=H2LF-bstQ}6vDD7wM?vUOx8v_RD|YZk3AGd(Me3Elwz#nn9XG1x/gxXsW9oO/T#MT@@6l[!sBhWMo?8MNOYjxiSynco%,sF?zrPX)~VG[F!XFNNx-yg4e4nvV^opc4MkHm2TF-taBM0F[A7:jx=7+(CXvLoOvg47/lEV8V8X3rlHQCp5YR^@!AOK)Vwzsd2ZS.B1psyLGlF}zhj:-`2T(N%Q2V=1|GyM?R*)M9B~`}aw~Dnd?}2(s3|@0aC%oL?Pd`oZk`r0ncBvDnPnfE~G:oB3xfDA^a)TsDB1rZiNPy5/V}GQR;hehX5oRkunJ7UuPVGqW1arX^v_+5:fd)koJB|AXDcQses:iIMe[h|^jMagh9vCxYu1dy|N`Q(-`LEz0MIBC7DcMsHl615NPVXv9!Nvik@IqW5-_qoABb(bt=rg[v;sKtKy*19/4W2U8M-./T[#cGHaG:iJhoS2.eLZoXLbjsI!(s8)1([Zp%nX(45aaL4fz}9iO!N0_-K0J*@w^?2wDz8Mgw4!YnW1WEaaNE-UKH9^h_HyjNT9cVcICjNMaomVF8K?yj_ipg#L|L984@Y9;#4._Ac@Vm%+=[/6Cy!lCKS,FglOiefJCNRP^oN0BxVAtmc8?/F[xV_O|mVnK;eu/u++f_lo5:V5k^2MP[N!x@8t2~7%oNkn=WD2x^sPJrG/Hwm|v%0WT=8}Kps?ERZdIJ9ucBOD!.cgcRk8*hceNRyLE!mUHG:H%OvR|0J)6yWq+%QMv9)!t}o-+pKeK:vY|:kRIW@#O`72^[J1#GQu|lkoF+Ci?gRkvf=Qqs.LO-~2x/dH^B?XBT0p85lEM0-CMNX}^/UJRm_/r40HuGP2cz#lZwW8=@_;.[W_RPg)=+~:QB:Zy1R^hpX@IsgmfYq!q??@Nyl`3)n1QAt0+1+)DyCqhX(}6IOCS+IQ2`4HY=H(HCJYM1u/fFn/isJ*d`wd.Ifx|w+y+Mw9r=ULv*`e``_F;l=K%J3dVqg5-/98uA(0yP5=yy7RzvHYgMb4S@/l)zkfCR?2%qjmL-SyL@BKhzBY+[9_Ne|;,s,uCB@oF82.Oo#|91fIA^R+,0sl0k=/=[ac/*g1g~xEG1[v;:Q5gk@Ktr+Ii0@uVo+Zlu:*t,XD+E0*l1[7_Vu=G!#rDfJ4}ZSAb9#S1YoHL0MJ4Lr4ZsBmA.s(Vp!Z4kFfeq[Q`reMB)w7YK30NXXOcbW.Lq/,R4}@LVhOz#J|W_IAVLHER_ch|#z-V!24OdxSU}r*-/%S=tQQgP9wZ;v4JG~k^)0r6q4nE549*IOC(XT1T-9kM!.8O1RT9%}p(u@F2r7*L8bd`Irb7Lnnj!Qr[kIeK5#llx5,+1-V:E724v^fV;[7o#vf?j+-PoD@S/5(DCi#~*Ew!4?mI0+:rY0e#h?)|D|6Wd+c?9Fw!sHE~yMSyU/eQTd2d;pChTF`5k0I5F5M)r?2t%3SmvM*XQ.9JAlnEIb@T:z4?0w:z5Ajhj98[+%K==C/76|bJt|I@BAi*|*g!awltfm2ea6.W3@o?^A/kR,fp[*j8feeSuR+[}VXc+Ft*z8D*kcr!Xt1h^lDyE4)oIh|U*gIbsB7QN#GMubdan61u^}wpZ5Fv;h4-4!L2gxx7RHa_;0l}sxvXVCKG/2fSHDP#,:H_yw/C9aMv97ua%:iORz1@@#d^Tff1SSSFI_ME~-z(chh3TbeoLUk.EIUZB63rw-9CYET8tv@8#Lt#`4e~uaxb,L#cPKw50b/a-:f06Wfox(dQ}DkyVBx^#[_/z}/z19R2MLmy_T0|21!jQjMNb`P`|uQC/=,#QBlk;~-)_gqeQT2S3(10qv:oINb=;q1K(zZSmL/lLoMu?i%br@T798Y/6;TltD#`3rpEKk=OwqRItDn=.tffCwfgl@NKK_k/915=cmvH6JjxQA!Q5F`JO#.!J78sRUOA6DM?)B#cHZgu5eS1#N/dsTnh/tVnh.;yn3._}/aSOQxek0zV5ba}LJz(Jr0r}A=uro@25I/(G@)V,;il_phD![qP7)ee:kRj0U-p,ZYtRkLXFz3xv+w)w`_}XA)3N1}acS8%.7#Za=.D/k`LUW=qQGp@70rwjWLk/z?V#JaC+0KRqf[k-JGG_v78@I-:Kvoe22mp|_o=kbjTPxyykac1M!zCd=cY1rr`b|9U_WWVyDa6al+/CRct.nL,;oWE*2q7jJcfTJry:j|WyXU;~hIk:z@@t5roP;y3C_V`?Hwh#sEc3T6dDvUYk@N)cM+,I73OPXu?/moMgGMDjgNS:6/:CzEw1#8t2=([if=fBMd363sFKbThXU=Ri,oGKHeRbE7J2GICY;:w:e~BH`MzDtJ3P?!.95^~8Y#Qt|rH622:Q~)0`u+aB4%C6/exUyfg8dayriijEie@MR:^8UXJE~/iyOb6:rpQxDQj-71?[M6_C}^gAJCCnyhvz4FT,8#_Ap`G%3|K2*J6FL.fG6hh9elb0yzMeDkPldy5%r4tgcv6i6OzgeI%)5u@@MPCB0;E[6s#;lkVJot8*7`IBAx,vA^z%*`5tV~:/!H~mYz+f;^lJngwoNu5H=N=Li=~qo[A=2zw~?Ww[h2JZ@N(V-+wPSc_5sDanneoNZ3OrV1@x8g)6V@@FIxh%jx`kobpE;KenlwMuQ1A2pA0#VRS_pbjxWXH.8GS9%dut@t()*^5KL5|Be.MfPuRy(O=!lxmqBqF#E#9w6PwjOH[ODIrr-W5Mct1kGtcLI3hNEzcARD%#:f+v`9jdj|M-=t:x|~5IzMQWprR!@*q8EBjRoW2A4-f^niG,a7C.=stPlu0h3_lALWE1X+S6-nCUV2kIR%aa+SUJ%HdUvAMG*cr5Qn52oY#POnJ:hp5!t1T8TiW#ZF~DZe:;WQpQbD1x;QsblrQ.K7|27YVctw9lLhECXVmH#D=w5LaL(Fy@aB7mxPW%aWtn1(w/o;(s~J8`-GW~|IZd-E5ke-E6q3J(TIv6R:A8WsxQg!vwW_3Am.d7Gx[i,r3H+zjz%~TTW(}~!}JGS%x`4@gvkjU#8eeg6%nKejwq^_s@d=*@_AH/U@ust,3/P[.4o1J+u8mv.(p;s`~QOL/tLS#`_Jp[j};#pJk^K,U-*A%z)TQl_m05,3_kGkaSO^s0zrX4diu:?hcbG(vK_Lz/Rem@.5OAe:@kDw(^X6`Ty#SuHAuWn+A@/-FDC6[^Zvd6D(@f9=RsB6)}F`QW,leU,HUq4GJm=Jufm-Ewa-qu1kb7;ZBiN2sQ#TJk5nbU8jcnj@N.qOlH2^bB)(Xw7ccdHtRx8@wF(+5UVoRoYbVOG=_:4skUu}9+NRLtfo1B1*,t?K;:s#tUm-p/;h|Obo8XnEkm[7=7BXuyfdZ!EUzda!9uhVXK7ZF;Re)Gc8};da1B2XTzw[:dsnY|m/W}9KF9!pXhp8O9Vc*7S/oTl(=un!9U*Kg:+hU%jU,5rDY?Y5)RFkxhkz)%tD90Q*g-/lD!~bJE/7YDeIq4WJxM9WVd8~qO(v=f|=CQm//Mj=k[K6tZF/@@@KsR)yX)8YKm-g?2R*Qs-FzKD9BZtMJZ9TixkjuU?)9/EY+O%vd2!0%LmW2+V)=u-g.ovW377~}/vF_m?`OSPOEqxGnzt+8[;KW3(:-wFqdmM6JZ5TIR_txQ5+.!YC6sU*/7(nwOm/sB4dgD1PG%bVm:2cS(+AbCkqSSh/U@HsSqRujc@.gol!=C.AG-WBg^;Ws9/;*KPphf(3bg/1wjeSyw@c#L*z-C0GKj_idAL*kT`1U[j@x~%psO#jRAB_0O!3h[Pj8p)Lr(8PdqBlrtK:X)V,~3h)b?|%NDBoWak8Epp3mAyN7V.|D5)R53,d6}Q|LBf2RPHFX+(@Jv?p!4BJ?G8W8V%qv;JpafYRUSqXCzK4GLToQ=+^:`#=mR_Up(`ExJkQy^~fK*V}b7Y-o4V^Bo-L11`yjccaP(gOJkGn:~,`st-YapzBIj)hahk1+Ung~d0a4gTgCXbaQSY7C)JGDe}9r%bKKkW9*}ghTP)NKZ}c~T*5L2H3tyA}cWVrAZ;jQ_CuXKi?ux?AWr=M/WnPr?GJ6%ogPT:HHnr7`7=K6)(Leu-xgwk[NMLcx+kg
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: mxnet-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: mxnet-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: mxnet-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: mxnet-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: mxnet-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: mxnet-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: mxnet-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: mxnet-job
    tasks:
      mxnet-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-mxnet-job
        inputs:
          parameters:
            args:
              componentInputParameter: args
            backend:
              componentInputParameter: backend
            checkpoint_dir:
              componentInputParameter: checkpoint_dir
            command:
              componentInputParameter: command
            env:
              componentInputParameter: env
            gpus_per_node:
              componentInputParameter: gpus_per_node
            image:
              componentInputParameter: image
            job:
              componentInputParameter: job
            job_queue:
              componentInputParameter: job_queue
            kueue_queue:
              componentInputParameter: kueue_queue
            logs:
              componentInputParameter: logs
            max_infra_restarts:
              componentInputParameter: max_infra_restarts
            max_restarts:
              componentInputParameter: max_restarts
            name:
              componentInputParameter: name
            namespace:
              componentInputParameter: namespace
            nodes:
              componentInputParameter: nodes
            on_finish:
              componentInputParameter: on_finish
            outage_timeout:
              componentInputParameter: outage_timeout
            parameters:
              componentInputParameter: parameters
            pod_template:
              componentInputParameter: pod_template
            procs_per_node:
              componentInputParameter: procs_per_node
            progress_pattern:
              componentInputParameter: progress_pattern
            queue_timeout:
              componentInputParameter: queue_timeout
            replica_resources:
              componentInputParameter: replica_resources
            restart_backoff:
              componentInputParameter: restart_backoff
            retry_on_exit_codes:
              componentInputParameter: retry_on_exit_codes
            roles:
              componentInputParameter: roles
            run_id:
              componentInputParameter: run_id
            run_policy:
              componentInputParameter: run_policy
            source:
              componentInputParameter: source
            stall_timeout:
              componentInputParameter: stall_timeout
            start_timeout:
              componentInputParameter: start_timeout
            target:
              componentInputParameter: target
            task_id:
              componentInputParameter: task_id
            task_name:
              componentInputParameter: task_name
            timeout:
              componentInputParameter: timeout
        taskInfo:
          name: mxnet-job
  inputDefinitions:
    parameters:
      args:
        isOptional: true
        parameterType: LIST
      backend:
        isOptional: true
        parameterType: STRING
      checkpoint_dir:
        isOptional: true
        parameterType: STRING
      command:
        isOptional: true
        parameterType: LIST
      env:
        isOptional: true
        parameterType: STRUCT
      gpus_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      image:
        isOptional: true
        parameterType: STRING
      job:
        isOptional: true
        parameterType: STRUCT
      job_queue:
        isOptional: true
        parameterType: STRING
      kueue_queue:
        isOptional: true
        parameterType: STRING
      logs:
        isOptional: true
        parameterType: STRING
      max_infra_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      max_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      name:
        isOptional: true
        parameterType: STRING
      namespace:
        isOptional: true
        parameterType: STRING
      nodes:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      on_finish:
        isOptional: true
        parameterType: STRING
      outage_timeout:
        isOptional: true
        parameterType: STRING
      parameters:
        isOptional: true
        parameterType: STRUCT
      pod_template:
        isOptional: true
        parameterType: STRUCT
      procs_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      progress_pattern:
        isOptional: true
        parameterType: STRING
      queue_timeout:
        isOptional: true
        parameterType: STRING
      replica_resources:
        isOptional: true
        parameterType: STRUCT
      restart_backoff:
        isOptional: true
        parameterType: STRING
      retry_on_exit_codes:
        isOptional: true
        parameterType: LIST
      roles:
        isOptional: true
        parameterType: STRUCT
      run_id:
        parameterType: STRING
      run_policy:
        isOptional: true
        parameterType: STRUCT
      source:
        isOptional: true
        parameterType: STRING
      stall_timeout:
        isOptional: true
        parameterType: STRING
      start_timeout:
        isOptional: true
        parameterType: STRING
      target:
        isOptional: true
        parameterType: STRING
      task_id:
        parameterType: STRING
      task_name:
        parameterType: STRING
      timeout:
        isOptional: true
        parameterType: STRING
  outputDefinitions:
    artifacts:
      metrics:
        artifactType:
          schemaTitle: system.Metrics
          schemaVersion: 0.0.1
      model:
        artifactType:
          schemaTitle: system.Model
          schemaVersion: 0.0.1
      report:
        artifactType:
          schemaTitle: system.Markdown
          schemaVersion: 0.0.1
    parameters:
      model_uri:
        parameterType: STRING
      outputs:
        parameterType: STRUCT
      result:
        parameterType: STRUCT
      state:
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
